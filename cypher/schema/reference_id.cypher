CREATE CONSTRAINT normgraph_reference_id IF NOT EXISTS FOR (reference:Reference) REQUIRE reference.id IS UNIQUE
