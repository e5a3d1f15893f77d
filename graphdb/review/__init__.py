"""What a revision changes and touches, what is wrong with a collection, and what it demands."""
