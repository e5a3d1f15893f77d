CREATE CONSTRAINT normgraph_decision_id IF NOT EXISTS FOR (n:Decision) REQUIRE n.id IS UNIQUE
