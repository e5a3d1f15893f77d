MATCH (item:Item) WHERE item.id IN $ids RETURN DISTINCT item.doc AS id ORDER BY id
