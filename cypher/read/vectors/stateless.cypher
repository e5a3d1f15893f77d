MATCH (index:ItemIndex) WHERE index.states IS NULL
RETURN index.id AS id ORDER BY id
