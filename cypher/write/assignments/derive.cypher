UNWIND $owners AS row
MATCH (task:Task {key: row.task})
CALL (task, row) {
  MATCH (task)<-[edge:ASSIGNED_TO]-(other:Designer) WHERE other.id <> row.designer
  DELETE edge
}
MATCH (designer:Designer {id: row.designer})
MERGE (designer)-[:ASSIGNED_TO]->(task)
