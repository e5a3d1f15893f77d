"""One module for each page, or for a large part of one."""
