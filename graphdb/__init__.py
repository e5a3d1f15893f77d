"""The knowledge base: its records, its Neo4j server, and the ways to read and write it."""
