UNWIND $keys AS key
MATCH (node) WHERE elementId(node) = key
RETURN node
