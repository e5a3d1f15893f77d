MATCH (copy:Doc) WHERE copy.copy_of IS NOT NULL
MATCH (index:DocIndex) WHERE index.id = copy.id AND index.announced
RETURN index.id AS id
