MATCH path = (start:Doc)-[:SIMILAR_DOC*1..2]-(doc:Doc) WHERE start.id IN $ids
WITH doc.id AS id, min(reduce(sum = 0.0, edge IN relationships(path) | sum + edge.distance)) AS far
RETURN id ORDER BY far, id LIMIT $limit
