UNWIND $ids AS id
MATCH (item:Item {id: id}), (index:ItemIndex {id: id})
RETURN id, item.title AS title, left(item.text, $n) AS text,
  [code IN [index.code] WHERE size(code) > 0] AS codes, [] AS words
