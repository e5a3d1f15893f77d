// Summed as integers, so that the order of the clauses cannot matter.
UNWIND $ids AS id
MATCH (doc:Doc {id: id})
UNWIND [
  (doc)-[has:HAS_ITEM]->()-[about:ABOUT {derived: true}]->(topic) | [topic.id, has.weight * about.weight]
] AS part
WITH id, part[0] AS topic, sum(toInteger(part[1] * 1e12)) / 1e12 AS share
RETURN collect([id, topic, share]) AS shares
