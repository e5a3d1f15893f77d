// Which clauses of other documents cite this document, or one of its clauses?
// $doc (text, e.g. NMS 1640): The document's id or designation.
MATCH (:Doc {id: $doc})-[:HAS_ITEM*0..1]->(cited)<-[:CITES]-(item:Item)
WHERE item.doc <> $doc
RETURN item.id AS clause, item.title AS title, cited.id AS cites
ORDER BY item.doc, item.position, cites
