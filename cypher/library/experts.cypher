// Who knows this topic best, and in which teams do they work?
// $topic (text, e.g. Torsional vibration): The topic's name.
MATCH (topic:Topic) WHERE toLower(topic.name) = toLower($topic) OR topic.id = $topic
MATCH (designer:Designer)-[skill:SKILLED_IN]->(topic)
RETURN designer.name AS designer, skill.weight AS weight,
  COLLECT { MATCH (designer)-[:MEMBER_OF]->(team:Team) RETURN team.name ORDER BY team.name } AS teams
ORDER BY weight DESC, designer
