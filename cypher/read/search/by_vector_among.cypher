// Exact, for the few clauses that a filter leaves. Those without a vector come last.
CALL () {
  WITH $topics AS topics WHERE topics = []
  MATCH (index:ItemIndex) WHERE index.doc IN $docs
  RETURN index
  UNION
  MATCH (item:Item)-[:ABOUT]->(:Topic)-[:PART_OF*0..]->(topic:Topic)
  WHERE topic.id IN $topics AND ($docs IS NULL OR item.doc IN $docs)
  MATCH (index:ItemIndex {id: item.id})
  RETURN index
}
WITH index WHERE NOT index.doc IN $except
  AND ($statuses = [] OR EXISTS { (doc:Doc {id: index.doc}) WHERE doc.status IN $statuses })
ORDER BY coalesce(vector.similarity.cosine(index.vector, $vector), 0) DESC, index.id
LIMIT $limit
MATCH (doc:Doc {id: index.doc})
RETURN collect([index.id, doc.id, index.size, index.code, doc.status, doc.copy_of]) AS candidates
