OPTIONAL MATCH (copy:Doc) WHERE copy.copy_of IS NOT NULL
WITH collect(copy.id) AS copies
MATCH (index:DocIndex) WHERE index.reach IS NULL AND index.words <> '' AND NOT index.id IN copies
RETURN index.id AS id LIMIT 1
