// Which clauses of this document does another standard word almost alike? Its own editions are left out.
// $doc (text, e.g. NMS 1200:2021): The document's id or designation.
// $weight (number, default 0.7): The least similarity; 1 means the same words.
MATCH (doc:Doc {id: $doc})-[:HAS_ITEM]->(item)-[edge:SIMILAR_ITEM]-(other)<-[:HAS_ITEM]-(there:Doc)
WHERE edge.weight >= $weight AND there <> doc AND NOT EXISTS { (doc)-[:SUPERSEDES*]-(there) }
  AND all(clause IN [item, other] WHERE clause.number IS NOT NULL AND clause.text <> '')
RETURN DISTINCT item.id AS clause, other.id AS resembles, round(edge.weight, 3) AS weight
ORDER BY weight DESC, clause, resembles
