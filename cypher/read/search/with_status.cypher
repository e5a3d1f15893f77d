MATCH (doc:Doc) WHERE doc.status IN $statuses RETURN collect(doc.id) AS ids
