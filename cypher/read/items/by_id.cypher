MATCH (item:Item) WHERE item.id IN $ids
RETURN properties(item) AS item,
  head([(item)-[:PART_OF {derived: true}]->(parent:Item) | parent.id]) AS parent
