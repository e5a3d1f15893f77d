MATCH path = (start:Item)-[:SIMILAR_ITEM*1..2]-(item:Item) WHERE start.id IN $ids
WITH item.id AS id, min(reduce(sum = 0.0, edge IN relationships(path) | sum + edge.distance)) AS far
RETURN id ORDER BY far, id LIMIT $limit
