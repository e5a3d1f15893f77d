MATCH (doc:Doc) WHERE doc.id IN $ids AND (doc.status <> 'in force' OR doc.copy_of IS NOT NULL)
RETURN doc.id AS id, doc.status AS status, doc.copy_of AS copy_of
