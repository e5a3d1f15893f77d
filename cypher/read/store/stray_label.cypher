// One of our labels that is in use, if any is.
CALL db.labels() YIELD label
WHERE label IN $labels AND EXISTS { MATCH (n) WHERE label IN labels(n) }
RETURN label LIMIT 1
