// One record, since one for each team takes several times as long to send.
MATCH (team:Team)
WITH team ORDER BY team.id
RETURN collect([
  team.id, coalesce(team.name, team.id), [(team)<-[:MEMBER_OF]-(member:Designer) | member.id],
  team.origin, coalesce(team.roster, false)
]) AS teams
