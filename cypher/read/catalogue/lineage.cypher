MATCH (asked:Doc {id: $id})
MATCH (doc:Doc {id: coalesce(asked.copy_of, asked.id)})
RETURN
  COLLECT { MATCH (doc)-[:SUPERSEDES]->(d:Doc) WITH DISTINCT d RETURN d.id ORDER BY d.date, d.id } AS supersedes,
  COLLECT { MATCH (doc)<-[:SUPERSEDES]-(d:Doc) WITH DISTINCT d RETURN d.id ORDER BY d.date, d.id } AS superseded_by,
  COLLECT { MATCH (doc)-[:AMENDS]->(d:Doc) WITH DISTINCT d RETURN d.id ORDER BY d.date, d.id } AS amends,
  COLLECT { MATCH (doc)<-[:AMENDS]-(d:Doc) WITH DISTINCT d RETURN d.id ORDER BY d.date, d.id } AS amended_by,
  COLLECT {
    MATCH (d:Doc) WHERE doc.id IN [d.id, d.copy_of] AND d <> asked RETURN d.id ORDER BY d.id
  } AS copies,
  COLLECT {
    CALL (doc) {
      MATCH (doc)-[:SUPERSEDES*0..]->(d:Doc) RETURN DISTINCT d
      UNION
      MATCH (doc)<-[:SUPERSEDES*]-(d:Doc) RETURN DISTINCT d
    }
    WITH d, COUNT { MATCH (d)-[:SUPERSEDES*]->(older:Doc) RETURN DISTINCT older } AS generation
    RETURN d.id ORDER BY generation, d.date, d.id
  } AS editions
