MATCH (item:Item)
WITH item ORDER BY item.doc, item.position
RETURN collect(item.id) AS ids
