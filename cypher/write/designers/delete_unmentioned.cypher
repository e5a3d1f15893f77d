// Any edge keeps a person: a team, an assignment, or one of the user's own.
MATCH (designer:Designer)
WHERE designer.sources = [] AND NOT EXISTS { (designer)--() }
DELETE designer
