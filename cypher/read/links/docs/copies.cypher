MATCH (copy:Doc) WHERE copy.copy_of IS NOT NULL
MATCH (index:DocIndex) WHERE index.id = copy.id
RETURN index.id AS id, index.announced AS announced
