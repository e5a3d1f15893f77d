UNWIND $rows AS row
MATCH (index:DocIndex {id: row.id})
SET index.wording = row.wording, index.stated_values = row.stated_values
