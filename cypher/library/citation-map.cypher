// The citations between this document and others, as a graph.
// $doc (text, e.g. NMS 1750): The document's id or designation.
MATCH path = (:Doc {id: $doc})-[:HAS_ITEM*0..1]->()-[:CITES]-(far)<-[:HAS_ITEM*0..1]-(other:Doc)
WHERE other.id <> $doc
RETURN path
ORDER BY other.id, far.id
