// How many documents and clauses are confirmed under each topic? The gaps come first.
MATCH (topic:Topic)
RETURN topic.name AS topic,
  COUNT { (topic)<-[:COVERS {confirmed: true}]-(:Doc) } AS documents,
  COUNT { (topic)<-[:ABOUT {confirmed: true}]-(:Item) } AS clauses
ORDER BY documents + clauses, topic
