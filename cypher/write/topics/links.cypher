UNWIND $rows AS row
MATCH (topic:Topic {id: row.id})
MERGE (index:TopicIndex {id: row.id})
SET index.code = row.code
FOREACH (
  outdated IN [
    (topic)-[edge:SIMILAR_TOPIC {derived: true}]->(other)
    WHERE NOT [other.id, edge.weight, edge.distance] IN row.nearest | edge
  ] |
  DELETE outdated
)
WITH topic, row
UNWIND row.nearest AS neighbour
MATCH (other:Topic {id: neighbour[0]})
MERGE (topic)-[edge:SIMILAR_TOPIC {derived: true}]->(other)
ON CREATE SET edge.weight = neighbour[1], edge.distance = neighbour[2]
