MATCH (project:Project) RETURN project.id AS id, project.name AS name ORDER BY id
