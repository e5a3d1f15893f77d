UNWIND $ids AS id
MATCH (index:DocIndex {id: id})
SET index += $marks
