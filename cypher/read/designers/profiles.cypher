MATCH (designer:Designer)
WITH designer ORDER BY designer.id
RETURN collect(properties(designer)) AS profiles
