"""Find a document's clause tree in its lines."""
