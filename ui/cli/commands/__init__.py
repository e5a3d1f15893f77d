"""One module a group of commands. Each lists its own in COMMANDS."""
