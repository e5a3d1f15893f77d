"""The normgraph command."""
