// An undated "NMS 1300" is a citation only while the store holds a document of the body NMS.
MATCH (index:DocIndex)
WHERE index.scanned_as IS NOT NULL AND index.house_bodies <> $bodies
WITH index, [body IN index.house_bodies + $bodies
             WHERE (body IN $bodies) XOR (body IN index.house_bodies)] AS changed
SET index.house_bodies = $bodies
WITH index, changed
WHERE EXISTS {
  MATCH (:Doc {id: index.id})-[:HAS_ITEM]->(item:Item)
  WHERE any(body IN changed WHERE item.text CONTAINS body OR item.title CONTAINS body)
}
REMOVE index.scanned_as
RETURN index.id AS id
