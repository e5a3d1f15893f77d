// A row for each node, since the driver takes longer over a row than over its values.
MATCH (start)
WITH start, any(label IN labels(start) WHERE label IN $labels) AS ours
WITH start, [
  (start)-[edge]->(end) WHERE ours OR any(label IN labels(end) WHERE label IN $labels) |
  [elementId(edge), type(edge), elementId(end), properties(edge)]
] AS edges
WHERE edges <> []
RETURN elementId(start), edges
