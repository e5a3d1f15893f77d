UNWIND $ids AS id
MATCH (item:Item)-[edge:SIMILAR_ITEM]->(:Item {id: id}) WHERE edge.weight IS NOT NULL
RETURN collect([item.id, id, edge.weight, COUNT { (item)-[:SIMILAR_ITEM]->() }]) AS edges
