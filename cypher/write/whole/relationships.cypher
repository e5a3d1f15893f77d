UNWIND $rows AS row
MATCH (start) WHERE elementId(start) = row[1]
MATCH (end) WHERE elementId(end) = row[2]
CREATE (start)-[edge:$(row[0])]->(end)
SET edge = row[3]
