CREATE CONSTRAINT normgraph_doc_index_id IF NOT EXISTS FOR (n:DocIndex) REQUIRE n.id IS UNIQUE
