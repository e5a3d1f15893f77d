// Which clauses of documents in force cite a superseded document?
MATCH (new:Doc)-[:SUPERSEDES]->(old:Doc)-[:HAS_ITEM*0..1]->()<-[:CITES]-(item:Item)
MATCH (citing:Doc)-[:HAS_ITEM]->(item)
WHERE citing <> new AND NOT EXISTS { (:Doc)-[:SUPERSEDES]->(citing) }
RETURN DISTINCT item.id AS clause, old.id AS cites, new.id AS superseded_by
ORDER BY clause, cites, superseded_by
