"""Look after a knowledge base: backups, exports and checks."""
