UNWIND $keys AS key
MATCH (node) WHERE elementId(node) = key
RETURN key, labels(node) AS labels, properties(node) AS properties
