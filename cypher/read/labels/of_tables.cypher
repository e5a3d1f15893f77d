MATCH (index:ItemIndex) WHERE index.labels IS NOT NULL
RETURN index.id AS id, index.labels AS labels
