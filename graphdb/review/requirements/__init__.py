"""Checklists: one obligation a row."""
