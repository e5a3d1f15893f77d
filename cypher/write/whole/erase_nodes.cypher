MATCH (node) WHERE any(label IN labels(node) WHERE label IN $labels)
CALL (node) { DETACH DELETE node } IN TRANSACTIONS OF 1000 ROWS
