UNWIND $rows AS row
MATCH (:Doc {id: row.source})-[link:SUPERSEDES|AMENDS {derived: true}]->(:Doc {id: row.target})
WHERE type(link) = toUpper(row.relation)
DELETE link
