RETURN COLLECT {
  MATCH (doc:Doc), (index:DocIndex {id: doc.id})
  RETURN doc {
    .id, .source, .sha256, .clauses, .loaded_at, title: index.title, designation: index.designation,
    edition: index.edition, part: index.part, parts: index.parts
  }
} + COLLECT { MATCH (doc:RemovedDoc) RETURN doc {.*, removed: true} } AS holdings
