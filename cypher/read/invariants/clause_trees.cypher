// A clause has at most one parent, which stands before it in the same document.
// Run `normgraph rebuild --reread`.
MATCH (item:Item)-[:PART_OF {derived: true}]->(parent:Item)
WITH item, collect(parent) AS parents
WHERE size(parents) > 1 OR parents[0].doc <> item.doc OR parents[0].position >= item.position
RETURN item.id AS id
