UNWIND $ids AS id
MATCH (item:Item {id: id}) WHERE item.doc <> $doc
RETURN id
