UNWIND $ids AS id
MATCH (labelled:Item {id: id})
UNWIND [(labelled)<-[edge:SIMILAR_ITEM]-(item) WHERE edge.weight IS NOT NULL | [item, edge.weight]] AS found
WITH id, found[0] AS item, found[1] AS weight
RETURN collect([item.id, id, weight, COUNT { (item)-[:SIMILAR_ITEM]->() }]) AS edges
