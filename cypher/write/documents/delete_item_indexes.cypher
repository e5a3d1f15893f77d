UNWIND $ids AS id
MATCH (index:ItemIndex {id: id})
DELETE index
