UNWIND $ids AS id
MATCH (:Item {id: id})<-[:CITES]-(citing:Item)
RETURN DISTINCT id AS cited, citing.id AS citing
ORDER BY citing, cited
