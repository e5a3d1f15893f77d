MATCH (index:ItemIndex) WHERE size(index.code) > 0
RETURN index.id AS id, index.code AS code
