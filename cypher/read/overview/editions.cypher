MATCH (new:Doc)-[:SUPERSEDES]->(old:Doc)
WHERE new.copy_of IS NULL AND old.copy_of IS NULL
RETURN DISTINCT old.id AS old, new.id AS new, new.date AS date
ORDER BY date IS NULL, date DESC, new, old
