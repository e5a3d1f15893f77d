MATCH (:Designer)-[tie:WORKS_WITH]->(:Designer)
WITH tie.source AS source, count(tie) AS ties
WHERE NOT EXISTS { (:Team {id: source}) }
RETURN source, ties ORDER BY source
