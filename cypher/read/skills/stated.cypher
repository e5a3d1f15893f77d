// A designer whom a user wrote in Cypher states no skills, and keeps those that they were given.
MATCH (designer:Designer) WHERE designer.skills IS NOT NULL
WITH designer, [(designer)-[skill:SKILLED_IN]->(topic:Topic) | [topic.id, skill.weight]] AS linked
WHERE designer.skills <> [] OR linked <> []
RETURN collect([designer.id, designer.skills, designer.skill_weights, linked]) AS designers
