// An id typed in another letter case, or without the file's ending.
MATCH (doc:Doc)
WHERE toLower(doc.id) = $name OR toLower(doc.id) STARTS WITH $name + '.'
  AND NOT substring(doc.id, size($name) + 1) CONTAINS '.'
RETURN properties(doc) AS doc ORDER BY doc.id
