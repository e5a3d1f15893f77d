// One row of lists: the driver decodes that ten times as fast as a row for each document.
MATCH (doc:Doc)
WITH doc ORDER BY doc.id
RETURN collect([doc.id, doc.designation, doc.edition, doc.title, doc.status]) AS docs
