MATCH (amendment:Doc {status: 'in force'})-[:AMENDS]->(doc:Doc)
WHERE doc.id IN $ids AND amendment.copy_of IS NULL
RETURN DISTINCT amendment.id AS id
