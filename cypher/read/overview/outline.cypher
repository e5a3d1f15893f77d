MATCH (:Doc {id: $doc})-[:HAS_ITEM]->(item:Item)
WITH item ORDER BY item.position
RETURN collect([
  item.id, item.number, item.title, size(item.text),
  head([(item)-[:PART_OF {derived: true}]->(parent:Item) | parent.id])
]) AS entries
