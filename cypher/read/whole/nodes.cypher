// Our nodes, and the user's nodes that touch them.
MATCH (node)
WHERE any(label IN labels(node) WHERE label IN $labels)
  OR EXISTS { (node)--(other) WHERE any(label IN labels(other) WHERE label IN $labels) }
RETURN elementId(node)
