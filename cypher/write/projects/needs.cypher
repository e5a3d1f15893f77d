UNWIND $needs AS row
MATCH (task:Task {key: row.task}), (topic:Topic {id: row.topic})
MERGE (task)-[need:NEEDS]->(topic)
SET need.weight = row.weight, need.confirmed = row.confirmed
