UNWIND $rows AS row
MATCH (node:Item {id: row.id}), (index:ItemIndex {id: row.id})
SET index.reach = row.reach, index.cutoff = row.cutoff
FOREACH (outdated IN [(node)-[edge:SIMILAR_ITEM]->(old) WHERE NOT old.id IN row.kept | edge] |
  DELETE outdated)
WITH node, row
UNWIND row.new AS neighbour
MATCH (other:Item {id: neighbour[0]})
CREATE (node)-[:SIMILAR_ITEM {weight: neighbour[1], distance: neighbour[2]}]->(other)
