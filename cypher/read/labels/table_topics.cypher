MATCH (index:ItemIndex) WHERE index.labels IS NOT NULL
UNWIND index.labels AS name
WITH DISTINCT name, index.doc AS id
MATCH (doc:Doc {id: id})
RETURN name, max(doc.loaded_at) AS at ORDER BY name
