MATCH (node)
WITH labels(node) AS labels, count(*) AS nodes
RETURN sum(nodes) AS nodes,
  sum(CASE WHEN any(label IN labels WHERE label IN $labels) THEN nodes ELSE 0 END) AS ours
