"""Word documents (DOCX), as Word shows them with every tracked change accepted."""
