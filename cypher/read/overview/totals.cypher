RETURN COUNT { (:Doc) } AS docs, COUNT { (:Item) } AS clauses, COUNT { (:Topic) } AS topics,
  COUNT { ()-[:CITES]->() } AS citations
