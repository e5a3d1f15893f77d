WITH COLLECT {
  MATCH (item:Item)-[:ABOUT]->(:Topic)-[:PART_OF*0..]->(topic:Topic)
  WHERE topic.id IN $topics
  RETURN item.id
} AS on_topic
CALL db.index.fulltext.queryNodes('normgraph_keywords', $keywords, $options)
YIELD node AS index, score
WHERE ($docs IS NULL OR index.doc IN $docs) AND ($topics = [] OR index.id IN on_topic)
  AND NOT index.doc IN $except
MATCH (doc:Doc {id: index.doc}) WHERE $statuses = [] OR doc.status IN $statuses
WITH index, doc, score LIMIT $limit
RETURN collect([index.id, doc.id, index.size, index.code, doc.status, doc.copy_of, score]) AS candidates
