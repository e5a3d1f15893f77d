// For each clause, those that match its query or are among its nearest by WMD.
UNWIND $clauses AS clause
CALL (clause) {
  WITH clause WHERE clause.keywords <> ''
  CALL db.index.fulltext.queryNodes('normgraph_keywords', clause.keywords, {limit: $limit})
  YIELD node
  RETURN node.id AS id, node.doc AS doc
  UNION
  MATCH (:Item {id: clause.id})-[edge:SIMILAR_ITEM]-(other:Item) WHERE edge.distance <= $distance
  RETURN other.id AS id, other.doc AS doc
}
WITH clause, id, doc WHERE id <> clause.id AND NOT doc IN $except
RETURN clause.id AS id, collect(id) AS found
