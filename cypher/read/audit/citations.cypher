// The citations in $docs that lead nowhere, to a document without the clause, or out of $current.
MATCH (reference:Reference)
OPTIONAL MATCH (reference)-[:RESOLVES_TO]->(target)
WITH reference, target, CASE WHEN target:Item THEN target.doc ELSE target.id END AS doc
WHERE target IS NULL OR (target:Doc AND reference.clause IS NOT NULL)
  OR (reference.designation IS NOT NULL AND NOT doc IN $current)
MATCH (item:Item)-[refers:REFERS_TO]->(reference)
WHERE item.doc IN $docs AND item.kind <> 'front matter'
WITH reference, target, doc, item, refers ORDER BY item.doc, item.position
RETURN reference.designation AS designation, reference.edition AS edition,
       reference.clause AS clause, doc, coalesce(target:Item, false) AS found,
       collect([item.id, item.doc, item.number, item.title, item.kind, item.position,
                coalesce(refers.quote, '')]) AS places
ORDER BY designation, edition, clause, doc
