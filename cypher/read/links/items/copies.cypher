MATCH (copy:Doc) WHERE copy.copy_of IS NOT NULL
MATCH (index:ItemIndex) WHERE index.doc = copy.id
RETURN index.id AS id, index.announced AS announced
