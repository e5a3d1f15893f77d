// The index is approximate, and knows nothing of filters: ask it for more than is wanted.
CALL db.index.vector.queryNodes('normgraph_vectors', $asked, $vector) YIELD node AS index
WHERE ($docs IS NULL OR index.doc IN $docs) AND NOT index.doc IN $except
RETURN index.id AS id, index.doc AS doc, index.size AS size, index.code AS code
LIMIT $limit
