MATCH (index:DocIndex {designation_key: $key}), (doc:Doc {id: index.id})
RETURN properties(doc) AS doc ORDER BY doc.id
