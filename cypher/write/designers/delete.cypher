MATCH (designer:Designer {id: $id})
OPTIONAL MATCH (designer)-[:MEMBER_OF]->(team:Team)
DETACH DELETE designer
WITH team WHERE NOT EXISTS { (team)<-[:MEMBER_OF]-() }
DETACH DELETE team
