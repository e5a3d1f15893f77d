"""Hybrid search, related clauses, neighbourhoods and read-only Cypher."""
