"""Turn a file's bytes into lines or table rows. A reader knows nothing of the database."""
