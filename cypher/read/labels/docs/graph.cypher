MATCH (doc:Doc)-[edge:SIMILAR_DOC]->(other:Doc)
WITH doc, other ORDER BY edge.distance, other.id
RETURN doc.id AS id, collect(other.id)[..$nearest] AS nearest ORDER BY id
