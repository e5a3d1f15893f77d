UNWIND $profiles AS row
MERGE (designer:Designer {id: row.id})
SET designer += row
