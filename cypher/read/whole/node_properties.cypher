MATCH (node)
WHERE any(label IN labels(node) WHERE label IN $labels)
  OR EXISTS { (node)--(other) WHERE any(label IN labels(other) WHERE label IN $labels) }
UNWIND keys(node) AS key
RETURN DISTINCT labels(node) AS labels, key, valueType(node[key]) AS type
