MATCH (designer:Designer)
WITH designer, [(designer)-[skill:SKILLED_IN]->(topic:Topic) | [topic.id, skill.weight]] AS linked
WHERE designer.skills <> [] OR linked <> []
RETURN collect([designer.id, designer.skills, designer.skill_weights, linked]) AS designers
