MATCH (item:Item)-[edge:SIMILAR_ITEM]->(other:Item)
WITH item, other ORDER BY edge.distance, other.id
RETURN item.id AS id, item.kind AS kind, collect(other.id)[..$nearest] AS nearest ORDER BY id
