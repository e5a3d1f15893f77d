"""The default scorer, which learns from confirmed labels. It knows nothing of the database."""
