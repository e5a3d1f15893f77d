UNWIND $marks AS mark
MATCH (index:ItemIndex {id: mark[0]})
SET index += mark[1]
