"""How two texts differ, word by word, and what that means to an engineer."""
