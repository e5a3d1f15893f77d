MATCH (index:ItemIndex) WHERE index.states IS NOT NULL
WITH index LIMIT 2000
REMOVE index.states
RETURN count(*) AS cleared
