MATCH (:Project {id: $project})-[:APPLIES]->(doc:Doc)
RETURN properties(doc) AS doc ORDER BY doc.id
