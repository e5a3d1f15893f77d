CREATE INDEX normgraph_item_index_doc IF NOT EXISTS FOR (n:ItemIndex) ON (n.doc)
