// The index is approximate, and knows nothing of filters: ask it for more than is wanted.
CALL db.index.vector.queryNodes('normgraph_vectors', $asked, $vector) YIELD node AS index
WHERE ($docs IS NULL OR index.doc IN $docs) AND NOT index.doc IN $except
MATCH (doc:Doc {id: index.doc}) WHERE $statuses = [] OR doc.status IN $statuses
WITH index, doc LIMIT $limit
RETURN collect([index.id, doc.id, index.size, index.code, doc.status, doc.copy_of]) AS candidates
