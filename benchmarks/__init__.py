"""Measurements beside peers and the papers. Run one with ``python -m benchmarks.NAME``."""
