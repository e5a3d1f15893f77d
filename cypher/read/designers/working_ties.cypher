// A tie that a user wrote in Cypher counts, as one in an edge list does.
MATCH (one:Designer)-[tie:WORKS_WITH]->(other:Designer)
WHERE coalesce(tie.working, true) AND one <> other
WITH one, other, max(coalesce(tie.weight, 1.0)) AS weight
RETURN collect(one.id) AS ones, collect(other.id) AS others, collect(weight) AS weights
