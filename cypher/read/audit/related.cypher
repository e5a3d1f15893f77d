// Those of these pairs of documents of which one cites the other, or has it as a neighbour.
UNWIND $pairs AS pair
MATCH (one:Doc {id: pair[0]})
MATCH (other:Doc {id: pair[1]})
WHERE EXISTS { (one)-[:SIMILAR_DOC|AMENDS]-(other) }
  OR any(ends IN [[one, other], [other, one]] WHERE EXISTS {
    WITH ends[0] AS citing, ends[1] AS cited
    MATCH (citing)-[:HAS_ITEM]->()-[:CITES]->(target)
    WHERE target = cited OR target.doc = cited.id
  })
RETURN collect(pair) AS pairs
