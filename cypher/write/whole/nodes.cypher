// Only the procedure stores a list as 32-bit floats; SET would double a vector's size.
UNWIND $rows AS row
CREATE (node:$(row.labels))
SET node = row.properties
WITH node, row
CALL (node, row) {
  UNWIND keys(row.vectors) AS key
  CALL db.create.setNodeVectorProperty(node, key, row.vectors[key])
}
RETURN row.key AS key, elementId(node) AS created
