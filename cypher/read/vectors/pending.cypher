MATCH (index:ItemIndex) WHERE index.code IS NULL RETURN index.id AS id ORDER BY id
