// The Doc is updated in place, so that users' own edges survive. Its index node is replaced whole,
// which tells every later stage that it has work to do.
UNWIND $docs AS row
MERGE (doc:Doc {id: row.doc.id})
SET doc += row.doc
MERGE (index:DocIndex {id: doc.id})
SET index = row.index
WITH doc
OPTIONAL MATCH (removed:RemovedDoc {id: doc.id})
DELETE removed
