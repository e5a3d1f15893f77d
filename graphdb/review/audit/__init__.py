"""What is wrong with a collection: its citations, its duplicates and its conflicts."""
