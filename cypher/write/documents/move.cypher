UNWIND $moves AS move
MATCH (doc:Doc {id: move.id})
SET doc.source = move.source
