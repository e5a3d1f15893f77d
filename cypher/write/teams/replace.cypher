UNWIND $rows AS row
MERGE (team:Team {id: row.id})
SET team.name = row.name, team.origin = row.origin, team.roster = row.roster
WITH team, row
CALL (team) { MATCH (team)<-[edge:MEMBER_OF]-() DELETE edge }
UNWIND row.members AS id
MATCH (member:Designer {id: id})
CREATE (member)-[:MEMBER_OF]->(team)
RETURN count(*) AS edges
