UNWIND $rows AS row
MATCH (source:Doc {id: row.source}), (target:Doc {id: row.target})
FOREACH (_ IN CASE row.relation WHEN 'supersedes' THEN [1] ELSE [] END |
  MERGE (source)-[:SUPERSEDES {derived: true}]->(target))
FOREACH (_ IN CASE row.relation WHEN 'amends' THEN [1] ELSE [] END |
  MERGE (source)-[:AMENDS {derived: true}]->(target))
