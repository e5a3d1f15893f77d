MATCH (doc:Doc)-[:COVERS {derived: true}]->(:Topic) RETURN collect(DISTINCT doc.id) AS ids
