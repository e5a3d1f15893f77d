UNWIND $rows AS row
MATCH (doc:Doc {id: row.fields.id}), (index:DocIndex {id: row.fields.id})
SET doc += row.fields, index.designation_key = row.key
