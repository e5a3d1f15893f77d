DROP INDEX normgraph_vectors IF EXISTS
