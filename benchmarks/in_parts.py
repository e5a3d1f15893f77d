"""Load a folder at once and, shuffled, in ten parts, and compare the edges.

python -m benchmarks.in_parts FOLDER [--every N]
"""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path

from benchmarks.scratch import scratch_kb
from ingest.load import load
from tests.standards import edges

PARTS = 10
TYPES = ("HAS_ITEM", "SIMILAR_DOC", "SIMILAR_ITEM")


def edges_after(loads: Sequence[Sequence[Path]]) -> dict[str, set[tuple]]:
    """The edges with their weights, by type."""
    with scratch_kb() as kb:
        for paths in loads:
            load(kb, paths)
        with kb.graph.session() as session:
            return {t: set(edges(lambda text: map(tuple, session.run(text)), t)) for t in TYPES}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take every Nth file")
    options = parser.parse_args()
    paths = sorted(path for path in options.folder.rglob("*") if path.is_file())[:: options.every]
    whole = edges_after([paths])
    random.Random(0).shuffle(paths)
    parted = edges_after([paths[part::PARTS] for part in range(PARTS)])
    print(f"{len(paths):,} files")
    for name, found in whole.items():
        same = len(found & parted[name])
        print(f"{name}: {same:,} of {len(found):,} with equal weights, in {len(parted[name]):,}")


if __name__ == "__main__":
    main()
