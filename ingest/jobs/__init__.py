"""How work is planned and spread over the cores."""
