MATCH (doc:Doc) RETURN properties(doc) AS doc ORDER BY doc.id
