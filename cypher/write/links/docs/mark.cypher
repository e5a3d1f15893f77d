UNWIND $marks AS mark
MATCH (index:DocIndex {id: mark[0]})
SET index += mark[1]
