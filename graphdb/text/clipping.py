"""Quote the start of a text."""


def clipped(text: str, length: int) -> str:
    """The text as one line, with an ellipsis where it goes on past this length."""
    line = " ".join(text.split())
    return line[:length] + "…" * (len(line) > length)
