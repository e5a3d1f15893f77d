// A change is [id, topic, weight, confirmed]. One without a weight deletes the edge.
UNWIND $changes AS change
MATCH (item:Item {id: change[0]}), (topic:Topic {id: change[1]})
MERGE (item)-[edge:ABOUT {derived: true}]->(topic)
SET edge.weight = change[2], edge.confirmed = change[3]
WITH edge WHERE change[2] IS NULL
DELETE edge
