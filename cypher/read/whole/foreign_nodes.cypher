MATCH (node)
WHERE any(wanted IN $label_sets WHERE
  size(wanted) = size(labels(node)) AND all(label IN wanted WHERE label IN labels(node))
)
RETURN elementId(node)
