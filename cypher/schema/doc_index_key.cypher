CREATE INDEX normgraph_doc_index_key IF NOT EXISTS FOR (n:DocIndex) ON (n.designation_key)
