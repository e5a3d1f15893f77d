// A tie always points from the smaller id to the greater.
MATCH (kept:Designer {id: $kept}), (dropped:Designer {id: $dropped})
CALL (kept, dropped) {
  MATCH (dropped)-[:MEMBER_OF]->(team:Team)
  MERGE (kept)-[:MEMBER_OF]->(team)
}
CALL (kept, dropped) {
  MATCH (dropped)-[old:WORKS_WITH]-(other:Designer) WHERE other <> kept
  WITH old, CASE WHEN kept.id < other.id THEN [kept, other] ELSE [other, kept] END AS ends
  WITH old, ends[0] AS first, ends[1] AS second
  MERGE (first)-[tie:WORKS_WITH {source: old.source}]->(second)
  ON CREATE SET tie = properties(old)
  ON MATCH SET tie.count = tie.count + old.count, tie.working = tie.working OR old.working,
    tie.weight = CASE WHEN old.weight > tie.weight THEN old.weight ELSE tie.weight END
}
DETACH DELETE dropped
