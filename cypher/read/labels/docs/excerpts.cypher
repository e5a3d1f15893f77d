// A document's first clauses say what it is about.
UNWIND $ids AS id
MATCH (doc:Doc {id: id})
RETURN id, left(doc.title, $n) AS title, '' AS text, COLLECT {
  MATCH (doc)-[:HAS_ITEM]->(item:Item) WHERE item.position < 12
  MATCH (index:ItemIndex {id: item.id}) WHERE size(index.code) > 0
  RETURN index.code ORDER BY item.position
} AS codes, COLLECT { MATCH (index:ItemIndex {doc: id}) RETURN index.words } AS words
