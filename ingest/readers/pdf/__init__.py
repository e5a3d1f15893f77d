"""PDF: from the text layer, or by OCR where a page has none that can be trusted."""
