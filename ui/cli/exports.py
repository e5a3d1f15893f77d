"""The ``--output`` option, by which a command also writes its result to files."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ui.cli.output import notice

if TYPE_CHECKING:
    from ui.reports.spreadsheet import Sheet


def output_option(*other_endings: str) -> Callable[[Any], Any]:
    """``--output FILE``. A name that cannot be used is refused before any work is done."""
    endings = (".csv", ".xlsx", *other_endings)

    def check(_: click.Context, __: click.Parameter, paths: tuple[Path, ...]) -> tuple[Path, ...]:
        for path in paths:
            if path.suffix.lower() not in endings:
                raise click.BadParameter(f"End {path.name!r} with {' or '.join(endings)}.")
            if not path.parent.is_dir():
                raise click.BadParameter(f"There is no folder {str(path.parent)!r}.")
        return paths

    return click.option(
        "-o",
        "--output",
        "outputs",
        multiple=True,
        type=click.Path(dir_okay=False, path_type=Path),
        callback=check,
        help=f"Write the result to a file: {', '.join(endings)}. May be repeated.",
    )


def export(paths: Iterable[Path], sheet: "Sheet") -> None:
    """Write a table to each file, and say so."""
    from ui.reports.spreadsheet import write_sheet

    for path in paths:
        write_sheet(path, sheet)
        notice(f"Wrote {path}.")
