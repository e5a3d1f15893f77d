// RFC 8174 has a document say so if its key words count only in capitals.
MATCH (doc:Doc) WHERE doc.id IN $ids
RETURN doc.id AS id,
  EXISTS {
    (doc)-[:HAS_ITEM]->(item:Item) WHERE item.text CONTAINS 'they appear in all capitals'
  } AS capitals_only,
  EXISTS { (doc)-[:HAS_ITEM]->(:Item {kind: 'normative'}) } AS normative
