// Each document's clauses, shared out among the topics that it covers, by the edges' weights.
MATCH (doc:Doc) WHERE doc.copy_of IS NULL
OPTIONAL MATCH (doc)-[covers:COVERS]->(topic:Topic)
WITH doc, sum(covers.weight) AS whole, collect([topic.id, covers.weight]) AS covered
UNWIND covered AS pair
WITH pair[0] AS topic, doc,
  doc.clauses * CASE WHEN whole > 0 THEN coalesce(pair[1] / whole, 1.0) ELSE 1.0 END AS clauses
ORDER BY clauses DESC, doc.id
RETURN topic, count(doc) AS docs, sum(clauses) AS clauses,
  collect([doc.id, clauses])[..$each] AS largest
ORDER BY clauses DESC, topic
