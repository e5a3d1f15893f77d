"""The command line of a benchmark that has several parts, each run on the real standards."""

import argparse
from collections.abc import Callable, Mapping
from pathlib import Path


def run_parts(description: str, parts: Mapping[str, Callable[[Path], None]]) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds standards/")
    parser.add_argument("--only", choices=parts)
    arguments = parser.parse_args()
    for name, part in parts.items():
        if arguments.only in (None, name):
            part(arguments.data / "standards")
