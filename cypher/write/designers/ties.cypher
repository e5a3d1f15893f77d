// The source's ties were cleared in this transaction, which makes CREATE repeatable.
UNWIND $ties AS row
MATCH (one:Designer {id: row[1]}), (other:Designer {id: row[2]})
CREATE (one)-[:WORKS_WITH {source: row[0], count: row[3], weight: row[4], working: row[5]}]->(other)
