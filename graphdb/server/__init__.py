"""Fetch, configure, start and stop the managed Neo4j server."""
