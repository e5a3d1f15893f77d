MATCH (doc:Doc)
WITH doc ORDER BY doc.id
RETURN collect(properties(doc)) AS docs
