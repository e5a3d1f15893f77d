WITH COLLECT {
  MATCH (item:Item)-[:ABOUT]->(:Topic)-[:PART_OF*0..]->(topic:Topic)
  WHERE topic.id IN $topics
  RETURN item.id
} AS on_topic
CALL db.index.fulltext.queryNodes('normgraph_keywords', $keywords, $options)
YIELD node AS index, score
WHERE ($docs IS NULL OR index.doc IN $docs) AND ($topics = [] OR index.id IN on_topic)
  AND NOT index.doc IN $except
RETURN index.id AS id, index.doc AS doc, index.size AS size, index.code AS code, score
LIMIT $limit
