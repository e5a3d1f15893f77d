MATCH (index:ItemIndex) WHERE index.code IS NOT NULL
WITH index LIMIT 10000
REMOVE index.code, index.vector
RETURN count(*) AS cleared
