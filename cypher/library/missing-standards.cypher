// Which standards are cited but not held, the most wanted first?
MATCH (item:Item)-[:REFERS_TO]->(reference:Reference)
WHERE reference.designation IS NOT NULL AND NOT EXISTS { (reference)-[:RESOLVES_TO]->() }
WITH reference, item ORDER BY item.doc, item.position
RETURN reference.designation AS designation, reference.edition AS edition,
  collect(DISTINCT item.id) AS cited_in
ORDER BY size(cited_in) DESC, designation, edition
