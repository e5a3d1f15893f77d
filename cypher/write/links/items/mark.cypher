UNWIND $ids AS id
MATCH (index:ItemIndex {id: id})
SET index += $marks
