// One record, since one for each designer takes several times as long to send.
MATCH (designer:Designer)
WITH designer ORDER BY designer.id
RETURN collect([
  designer.id, coalesce(designer.name, designer.id),
  coalesce(designer.aliases, []), coalesce(designer.capacity, 1.0),
  [(designer)-[skill:SKILLED_IN]->(topic:Topic) | [topic.id, coalesce(skill.weight, 1.0)]]
]) AS designers
