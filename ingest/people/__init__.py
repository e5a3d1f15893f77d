"""Designers, teams, ties and skills from tables and conversations, into the store."""
