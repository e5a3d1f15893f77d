CREATE INDEX normgraph_works_with_source IF NOT EXISTS FOR ()-[r:WORKS_WITH]-() ON (r.source)
