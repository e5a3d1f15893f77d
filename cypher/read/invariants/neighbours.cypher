// Nothing is similar to itself, to the same thing twice, or by a weight that is not its distance's.
// Run `normgraph rebuild`.
MATCH (node:Doc|Item|Topic)
CALL (node) {
  MATCH (node)-[edge:SIMILAR_DOC|SIMILAR_ITEM|SIMILAR_TOPIC]->(other)
  RETURN count(DISTINCT other) < count(*) AS twice,
    max(other = node OR abs(edge.weight * (1 + edge.distance) - 1) > 1e-6) AS wrong
}
WITH node WHERE twice OR wrong
RETURN node.id AS id
