"""The jobs that fill the knowledge base."""
