CREATE INDEX normgraph_decision_kind IF NOT EXISTS FOR (n:Decision) ON (n.kind)
