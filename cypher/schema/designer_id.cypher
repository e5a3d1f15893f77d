CREATE CONSTRAINT normgraph_designer_id IF NOT EXISTS FOR (n:Designer) REQUIRE n.id IS UNIQUE
