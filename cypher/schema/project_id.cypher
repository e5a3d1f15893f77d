CREATE CONSTRAINT normgraph_project_id IF NOT EXISTS FOR (n:Project) REQUIRE n.id IS UNIQUE
