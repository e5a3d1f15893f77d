MATCH (one:Designer)-[tie:WORKS_WITH]->(other:Designer)
WHERE tie.working
WITH one, other, max(tie.weight) AS weight
RETURN collect(one.id) AS ones, collect(other.id) AS others, collect(weight) AS weights
