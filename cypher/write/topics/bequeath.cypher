// Derived edges and skills are worked out anew; the others are copied to the heir.
MATCH (topic:Topic {id: $id})-[edge]-(other), (heir:Topic {id: $heir})
WHERE edge.derived IS NULL AND type(edge) <> 'SKILLED_IN' AND other <> heir AND other <> topic
WITH edge, heir, other,
  CASE startNode(edge) WHEN topic THEN heir ELSE other END AS source,
  CASE startNode(edge) WHEN topic THEN other ELSE heir END AS target
// A task needs a topic once, and a stated need outranks a suggested one.
WITH edge, source, target,
  head([(source)-[held:NEEDS]->(target) WHERE type(edge) = 'NEEDS' | held]) AS held
FOREACH (_ IN CASE WHEN edge.confirmed AND NOT held.confirmed THEN [1] ELSE [] END |
  SET held = properties(edge)
)
WITH edge, source, target WHERE held IS NULL
CREATE (source)-[copy:$(type(edge))]->(target)
SET copy = properties(edge)
