MATCH ()-[tie:WORKS_WITH]->() WHERE tie.source IN $sources
WITH tie LIMIT $limit
DELETE tie
RETURN count(*) AS edges
