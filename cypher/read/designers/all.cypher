// One record, since one for each designer takes several times as long to send.
MATCH (designer:Designer)
WITH designer ORDER BY designer.id
RETURN collect([
  designer.id, designer.name, designer.aliases, designer.capacity,
  [(designer)-[skill:SKILLED_IN]->(topic:Topic) | [topic.id, skill.weight]]
]) AS designers
