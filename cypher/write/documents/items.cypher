UNWIND $docs AS row
MATCH (doc:Doc {id: row.id})
UNWIND row.items AS clause
MERGE (item:Item {id: clause.item.id})
SET item += clause.item
MERGE (doc)-[has:HAS_ITEM]->(item)
SET has.weight = clause.weight
MERGE (index:ItemIndex {id: item.id})
SET index += clause.index
