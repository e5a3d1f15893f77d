MATCH (index:DocIndex) RETURN index.id AS id
