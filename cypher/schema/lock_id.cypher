CREATE CONSTRAINT normgraph_lock_id IF NOT EXISTS FOR (n:NormgraphLock) REQUIRE n.id IS UNIQUE
