MATCH (decision:Decision)
WHERE decision.kind IN $kinds AND ($doc IS NULL OR decision.doc = $doc)
RETURN properties(decision) AS decision
ORDER BY decision.at, decision.id
