"""Print results to stdout, and notices and progress to stderr."""

import dataclasses
import json
import logging
import re
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from graphdb.records.progress import Progress

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
WIDEST_PADDING = 60  # one long cell must not push a whole column off the screen
SECONDS_BETWEEN_LINES = 5


def printable(text: str) -> str:
    """The text without the control characters by which a document could drive a terminal."""
    return _CONTROL.sub("\ufffd", text)


def say(text: str = "", **style: Any) -> None:
    """Print a line of a result. ``style`` is that of :func:`click.style`."""
    click.echo(click.style(printable(text), **style) if style else printable(text))


def notice(text: str) -> None:
    """Print something that is not part of the result."""
    click.echo(printable(text), err=True)


def print_json(result: object) -> None:
    """Print records, or lists and dicts of them, as JSON."""
    indent = 2 if sys.stdout.isatty() else None
    text = json.dumps(result, ensure_ascii=False, indent=indent, default=_plain)
    click.echo(_CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print aligned columns, a line for each row."""
    from rich.cells import cell_len

    lines = [list(headers), *([_cell(value) for value in row] for row in rows)]
    widths = [
        min(max(map(cell_len, column)), WIDEST_PADDING) for column in zip(*lines, strict=True)
    ]
    for line in lines:
        padded = (cell + " " * (w - cell_len(cell)) for cell, w in zip(line, widths, strict=True))
        say("  ".join(padded).rstrip(), bold=line is lines[0])


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A bar for each stage on a terminal; elsewhere a line now and then."""
    from rich import progress as bars
    from rich.console import Console

    console = Console(stderr=True)
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeElapsedColumn(),
    )
    tasks: dict[str, bars.TaskID] = {}
    last_line = time.monotonic()
    with bars.Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as display:

        def report(stage: str, done: int, total: int) -> None:
            nonlocal last_line
            if stage not in tasks:
                tasks[stage] = display.add_task(stage)
            display.update(tasks[stage], completed=done, total=total or None)
            if display.disable and time.monotonic() - last_line > SECONDS_BETWEEN_LINES:
                last_line = time.monotonic()
                notice(f"{stage}: {done:,}" + (f" of {total:,}" if total else ""))

        yield report


class NoticeHandler(logging.Handler):
    """Prints the library's log records as notices."""

    def emit(self, record: logging.LogRecord) -> None:
        notice(record.getMessage())


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3f}"
    if isinstance(value, list | tuple):
        return ", ".join(map(_cell, value))
    return "" if value is None else " ".join(str(value).split())


def _plain(value: object) -> object:
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return sorted(value) if isinstance(value, set | frozenset) else str(value)
