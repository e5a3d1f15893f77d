UNWIND $ids AS id
MATCH (doc:Doc)-[:HAS_ITEM]->(item:Item {id: id})
RETURN properties(item) AS item, null AS parent, doc {.*, doubts: null} AS doc,
  [(newer:Doc)-[:SUPERSEDES]->(doc) | newer.id] AS superseded_by,
  [(amendment:Doc)-[:AMENDS]->(doc) | amendment.id] AS amended_by
