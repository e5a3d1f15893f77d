"""Join each text to its nearest ones by Word Mover's Distance."""
