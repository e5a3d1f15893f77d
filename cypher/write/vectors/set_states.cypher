UNWIND $rows AS row
MATCH (index:ItemIndex {id: row.id})
SET index.states = row.states
