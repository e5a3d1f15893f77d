"""Fitting a scorer: graphs, labelled pairs of them, and the loop."""
