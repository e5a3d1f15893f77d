UNWIND $links AS link
MATCH (child:Item {id: link[0]}), (parent:Item {id: link[1]})
MERGE (child)-[part:PART_OF]->(parent)
ON CREATE SET part.derived = true
