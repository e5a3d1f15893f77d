// Which clauses hold this exact text, in any letter case? For grades, units and part numbers.
// $text (text, e.g. 900 MPa): The text to look for.
MATCH (item:Item)
WHERE toLower(item.text) CONTAINS toLower($text) OR toLower(item.title) CONTAINS toLower($text)
RETURN item.id AS clause, item.title AS title
ORDER BY item.doc, item.position
