CREATE CONSTRAINT normgraph_removed_doc_id IF NOT EXISTS FOR (n:RemovedDoc) REQUIRE n.id IS UNIQUE
