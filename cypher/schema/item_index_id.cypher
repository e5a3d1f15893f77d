CREATE CONSTRAINT normgraph_item_index_id IF NOT EXISTS FOR (n:ItemIndex) REQUIRE n.id IS UNIQUE
