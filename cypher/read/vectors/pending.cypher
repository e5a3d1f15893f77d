// Clauses with one signature come together, so that a text that is repeated is encoded once.
MATCH (index:ItemIndex) WHERE index.code IS NULL
WITH index ORDER BY index.id
WITH index.stamp AS stamp, collect(index.id) AS alike ORDER BY alike[0]
UNWIND alike AS id
RETURN id
