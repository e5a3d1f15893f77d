"""Which clause of one edition became which of the next."""
