MATCH (team:Team) WHERE team.id IN $rows
WITH team, COUNT { (team)--() } AS edges
DETACH DELETE team
RETURN sum(edges) AS edges
