"""Find the files in folders and archives."""
