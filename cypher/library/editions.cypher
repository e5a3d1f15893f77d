// Which documents are superseded, and by what?
MATCH (new:Doc)-[:SUPERSEDES]->(old:Doc)
RETURN old.id AS superseded, old.edition AS edition, new.id AS by, new.edition AS new_edition
ORDER BY superseded, by
