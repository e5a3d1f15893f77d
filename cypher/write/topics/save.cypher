// All the topics first, since a row's parent may stand in a later row.
UNWIND $rows AS row
MERGE (topic:Topic {id: row.topic.id})
SET topic += row.topic
WITH collect({topic: topic, parent: row.parent}) AS saved
UNWIND saved AS row
WITH row.topic AS topic, row.parent AS parent
FOREACH (
  outdated IN [(topic)-[part:PART_OF {derived: true}]->(whole) WHERE whole.id <> coalesce(parent, '') | part] |
  DELETE outdated
)
WITH topic, parent
MATCH (whole:Topic {id: parent})
MERGE (topic)-[part:PART_OF]->(whole)
ON CREATE SET part.derived = true
