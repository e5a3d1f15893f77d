UNWIND $ids AS id
MATCH (doc:Doc)-[edge:SIMILAR_DOC]->(:Doc {id: id}) WHERE edge.weight IS NOT NULL
RETURN collect([doc.id, id, edge.weight, COUNT { (doc)-[:SIMILAR_DOC]->() }]) AS edges
