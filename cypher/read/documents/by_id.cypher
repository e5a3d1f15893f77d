MATCH (doc:Doc) WHERE doc.id IN $ids RETURN properties(doc) AS doc
