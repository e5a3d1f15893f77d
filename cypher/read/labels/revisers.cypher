MATCH path = (new:Item)-[:REVISES*1..5]->(old:Item) WHERE old.id IN $ids
WITH new.id AS new, old.id AS old, min(length(path)) AS editions
RETURN new, old ORDER BY editions DESC, old, new
