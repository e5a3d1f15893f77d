"""How long jobs tell their caller how far they are."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with the stage's name, the units done and the units in all (0 while unknown)."""


def silent(stage: str, done: int, total: int) -> None:
    """The progress of a job that nobody watches."""
