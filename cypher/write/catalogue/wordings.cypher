UNWIND $rows AS row
MATCH (index:DocIndex {id: row.id})
SET index.wording = row.wording
