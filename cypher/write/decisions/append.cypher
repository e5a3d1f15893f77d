UNWIND $decisions AS row
MERGE (decision:Decision {id: row.id})
ON CREATE SET decision = row
