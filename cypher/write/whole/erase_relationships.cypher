MATCH (start)-[edge]->(end)
WHERE any(label IN labels(start) + labels(end) WHERE label IN $labels)
CALL (edge) { DELETE edge } IN TRANSACTIONS OF 10000 ROWS
