CALL () {
  MATCH (reference:Reference) WHERE reference.origin IN $origins
  RETURN reference
  UNION
  MATCH (doc:Doc)-[:HAS_ITEM*0..1]->()<-[:RESOLVES_TO]-(reference:Reference)
  WHERE doc.id IN $docs AND reference.designation IS NOT NULL
  RETURN reference
}
RETURN reference.id AS id, reference.designation AS designation, reference.edition AS edition,
       reference.clause AS clause,
       head([(reference)-[:RESOLVES_TO]->(doc:Doc) | doc.id]) AS doc,
       head([(reference)-[:RESOLVES_TO]->(item:Item) | item.id]) AS item
