RETURN COUNT { (:Doc) } AS docs, COUNT { (:Item) } AS clauses,
  COLLECT { MATCH (index:DocIndex) WHERE index.weighed IS NULL RETURN index.id ORDER BY index.id }
  AS unweighed
