UNWIND $rows AS row
MATCH (designer:Designer {id: row.id})
CALL (designer) { MATCH (designer)-[skill:SKILLED_IN]->(:Topic) DELETE skill }
UNWIND row.skills AS skill
MATCH (topic:Topic {id: skill[0]})
CREATE (designer)-[:SKILLED_IN {weight: skill[1]}]->(topic)
RETURN count(*) AS edges
