CREATE CONSTRAINT normgraph_store_id IF NOT EXISTS FOR (n:NormgraphStore) REQUIRE n.id IS UNIQUE
