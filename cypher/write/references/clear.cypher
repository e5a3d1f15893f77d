UNWIND $docs AS row
MATCH (doc:Doc {id: row.id}), (index:DocIndex {id: row.id})
SET index.scanned_as = row.name, index.house_bodies = $bodies
// As a MATCH, this is planned while there are few such edges, and then scans them all for each row.
FOREACH (
  edge IN [(doc)-[:HAS_ITEM]->()-[edge:REFERS_TO|CITES {derived: true}]->() | edge] | DELETE edge
)
