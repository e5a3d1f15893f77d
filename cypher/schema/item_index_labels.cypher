CREATE INDEX normgraph_item_index_labels IF NOT EXISTS FOR (n:ItemIndex) ON (n.labels)
