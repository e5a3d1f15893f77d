MATCH (copy:Doc) WHERE copy.copy_of IS NOT NULL
MATCH (index:ItemIndex) WHERE index.doc = copy.id AND index.announced
RETURN index.id AS id
