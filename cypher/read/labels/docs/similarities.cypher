UNWIND $ids AS id
MATCH (labelled:Doc {id: id})
UNWIND [(labelled)<-[edge:SIMILAR_DOC]-(doc) WHERE edge.weight IS NOT NULL | [doc, edge.weight]] AS found
WITH id, found[0] AS doc, found[1] AS weight
RETURN collect([doc.id, id, weight, COUNT { (doc)-[:SIMILAR_DOC]->() }]) AS edges
