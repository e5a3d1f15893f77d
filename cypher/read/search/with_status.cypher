MATCH (doc:Doc) WHERE doc.status IN $statuses
WITH doc LIMIT $limit
RETURN collect(doc.id) AS ids
