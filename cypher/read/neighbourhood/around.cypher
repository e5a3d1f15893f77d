// A node, its strongest neighbours of each type, and the relationships among them all.
CALL () {
  MATCH (n:Doc {id: $id}) RETURN n
  UNION MATCH (n:Item {id: $id}) RETURN n
  UNION MATCH (n:Topic {id: $id}) RETURN n
  UNION MATCH (n:Reference {id: $id}) RETURN n
  UNION MATCH (n:Project {id: $id}) RETURN n
  UNION MATCH (n:Task {key: $id}) RETURN n
  UNION MATCH (n:Designer {id: $id}) RETURN n
  UNION MATCH (n:Team {id: $id}) RETURN n
}
WITH n AS centre WHERE $label IN labels(centre)
CALL (centre) {
  MATCH (centre)-[edge]-(other) WHERE type(edge) IN $types AND other <> centre
  WITH type(edge) AS type, other, max(coalesce(edge.weight, 1)) AS weight
  ORDER BY weight DESC, other.id
  WITH type, collect(other)[..$each] AS strongest
  UNWIND strongest AS other
  RETURN collect(DISTINCT other) AS others
}
UNWIND [centre] + others AS source
CALL (centre, others, source) {
  UNWIND [centre] + others AS target
  MATCH (source)-[edge]->(target) WHERE type(edge) IN $types
  RETURN collect(edge) AS edges
}
RETURN source, edges
