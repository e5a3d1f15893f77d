// A clause and its subclauses, in reading order.
// $doc (text, e.g. NMS 1200:2021): The document's id or designation.
// $number (text, e.g. 4): The clause's number.
MATCH (:Doc {id: $doc})-[:HAS_ITEM]->(:Item {number: $number})<-[:PART_OF*0..]-(item:Item)
RETURN item.id AS id, item.number AS number, item.title AS title, item.text AS text
ORDER BY item.position
