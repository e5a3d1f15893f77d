MATCH (index:ItemIndex) WHERE index.id IN $ids AND size(index.code) > 0
RETURN index.id AS id, index.code AS code
