MATCH (team:Team) WHERE team.id IN $ids
DETACH DELETE team
