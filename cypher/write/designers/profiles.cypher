UNWIND $rows AS row
MERGE (designer:Designer {id: row.id})
SET designer += row
RETURN count(*) AS edges  // a node weighs about as much
