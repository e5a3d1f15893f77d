"""What must be reviewed when clauses change."""
