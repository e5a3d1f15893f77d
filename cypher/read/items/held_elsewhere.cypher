UNWIND $docs AS doc
UNWIND doc.ids AS id
MATCH (item:Item {id: id}) WHERE item.doc <> doc.id
RETURN doc.id AS doc, id
