CALL () {
  MATCH (project:Project)-[edge:APPLIES {derived: true}]->(doc:Doc)
  WHERE NOT [project.id, doc.id] IN $bound
  DELETE edge
}
UNWIND $bound AS pair
MATCH (project:Project {id: pair[0]}), (doc:Doc {id: pair[1]})
MERGE (project)-[edge:APPLIES]->(doc)
SET edge.derived = true
