UNWIND $rows AS row
MATCH (node:Doc {id: row.id}), (index:DocIndex {id: row.id})
SET index.reach = row.reach, index.cutoff = row.cutoff
FOREACH (outdated IN [(node)-[edge:SIMILAR_DOC]->(old) WHERE NOT old.id IN row.kept | edge] |
  DELETE outdated)
WITH node, row
UNWIND row.new AS neighbour
MATCH (other:Doc {id: neighbour[0]})
CREATE (node)-[:SIMILAR_DOC {weight: neighbour[1], distance: neighbour[2]}]->(other)
