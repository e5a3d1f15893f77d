"""Results as files: spreadsheets and the HTML redline."""
