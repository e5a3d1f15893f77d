UNWIND $rows AS row
MATCH (index:ItemIndex {id: row.id})
SET index.code = row.code
WITH index, row WHERE row.vector IS NOT NULL
CALL db.create.setNodeVectorProperty(index, 'vector', row.vector)
