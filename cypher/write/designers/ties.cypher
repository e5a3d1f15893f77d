// The source's ties are cleared first, which makes CREATE repeatable.
UNWIND $rows AS row
MATCH (one:Designer {id: row[1]}), (other:Designer {id: row[2]})
CREATE (one)-[:WORKS_WITH {source: row[0], count: row[3], weight: row[4], working: row[5]}]->(other)
RETURN count(*) AS edges
