CREATE INDEX normgraph_reference_origin IF NOT EXISTS FOR (reference:Reference) ON (reference.origin)
