MATCH (index:ItemIndex) RETURN index.id AS id
