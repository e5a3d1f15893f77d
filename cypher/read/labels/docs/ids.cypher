MATCH (doc:Doc)
WITH doc ORDER BY doc.id
RETURN collect(doc.id) AS ids
