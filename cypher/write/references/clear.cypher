UNWIND $docs AS row
MATCH (index:DocIndex {id: row.id})
SET index.scanned_as = row.name, index.house_bodies = $bodies
WITH row
MATCH (:Doc {id: row.id})-[:HAS_ITEM]->(:Item)-[edge:REFERS_TO|CITES {derived: true}]->()
DELETE edge
