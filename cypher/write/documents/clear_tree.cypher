MATCH (doc:Doc)-[:HAS_ITEM]->(:Item)-[part:PART_OF {derived: true}]->()
WHERE doc.id IN $ids
DELETE part
