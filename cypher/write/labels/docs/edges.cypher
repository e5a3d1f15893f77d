// A change is [id, topic, weight, confirmed]. One without a weight deletes the edge.
UNWIND $changes AS change
MATCH (doc:Doc {id: change[0]}), (topic:Topic {id: change[1]})
MERGE (doc)-[edge:COVERS {derived: true}]->(topic)
SET edge.weight = change[2], edge.confirmed = change[3]
WITH edge WHERE change[2] IS NULL
DELETE edge
