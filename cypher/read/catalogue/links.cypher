MATCH (source:Doc)-[link:SUPERSEDES|AMENDS {derived: true}]->(target:Doc)
RETURN source.id AS source, toLower(type(link)) AS relation, target.id AS target
