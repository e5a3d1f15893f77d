"""What queries and stored text share: terms, vectors, distances, citations and obligations."""
