"""Who takes which task: one quadratic assignment, solved for edit distance and for fit."""
