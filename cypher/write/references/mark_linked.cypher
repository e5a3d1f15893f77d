UNWIND $docs AS row
MATCH (index:DocIndex {id: row[0]})
SET index.linked_as = row[1]
