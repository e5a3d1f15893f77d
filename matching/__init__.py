"""Recommend a team for a task graph, and say who does what."""
