MATCH (doc:Doc)-[:HAS_ITEM]->(item:Item) WHERE doc.id IN $ids
RETURN properties(item) AS item,
  head([(item)-[:PART_OF {derived: true}]->(parent:Item) | parent.id]) AS parent
ORDER BY doc.id, item.position
