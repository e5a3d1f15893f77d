// While decisions on a document remain, so does a note of its origin: its id is then given to no
// other file, and the decisions wake when it is loaded again.
OPTIONAL MATCH (decision:Decision)
WITH collect(DISTINCT decision.doc) AS decided
UNWIND $ids AS id
MATCH (doc:Doc {id: id}), (index:DocIndex {id: id})
FOREACH (_ IN CASE WHEN id IN decided THEN [1] ELSE [] END |
  MERGE (removed:RemovedDoc {id: id})
  SET removed += doc {.source, .sha256}, removed += index {.title, .designation, .edition, .part}
)
DETACH DELETE doc, index
