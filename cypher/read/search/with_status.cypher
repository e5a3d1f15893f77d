MATCH (doc:Doc) WHERE doc.status IN $statuses RETURN doc.id AS id
