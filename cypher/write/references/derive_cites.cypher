// Pattern comprehensions start from the clause. A MATCH planned on an empty store may not.
UNWIND $items AS id
MATCH (item:Item {id: id})
FOREACH (stale IN [(item)-[edge:CITES {derived: true}]->() | edge] | DELETE stale)
WITH item
UNWIND [
  (item)-[:REFERS_TO]->(reference)-[:RESOLVES_TO]->(target)
  // A clause that its own document lacks is nothing to cite.
  WHERE target <> item AND (target:Item OR reference.designation IS NOT NULL) | target
] AS target
WITH DISTINCT item, target
CREATE (item)-[:CITES {derived: true}]->(target)
