UNWIND $items AS id
MATCH (item:Item {id: id})
CALL (item) {
  MATCH (item)-[stale:CITES {derived: true}]->()
  DELETE stale
}
MATCH (item)-[:REFERS_TO]->(reference:Reference)-[:RESOLVES_TO]->(target)
// A clause that its own document lacks is nothing to cite.
WHERE target <> item AND (target:Item OR reference.designation IS NOT NULL)
WITH DISTINCT item, target
CREATE (item)-[:CITES {derived: true}]->(target)
