// Rows that a changed table has put into another of its documents.
UNWIND $rows AS row
MATCH (item:Item {id: row.id}) WHERE item.doc IN $siblings AND item.doc <> row.doc
SET item.doc = row.doc
FOREACH (
  edge IN [(item)<-[has:HAS_ITEM]-() | has] + [(item)-[part:PART_OF {derived: true}]-() | part] |
  DELETE edge
)
RETURN item.id AS id
