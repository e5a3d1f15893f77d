"""What a document is, and how it stands to the others."""
