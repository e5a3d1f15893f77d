"""Task graphs from lists, matrices, Microsoft Project and Jira, into the store."""
