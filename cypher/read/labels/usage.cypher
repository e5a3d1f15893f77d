MATCH (topic:Topic)
RETURN topic.id AS id,
  COUNT { ()-[:ABOUT {confirmed: true}]->(topic) } AS confirmed_clauses,
  COUNT { ()-[:ABOUT {confirmed: false}]->(topic) } AS suggested_clauses,
  COUNT { ()-[:COVERS {confirmed: true}]->(topic) } AS confirmed_docs,
  COUNT { ()-[:COVERS {confirmed: false}]->(topic) } AS suggested_docs
