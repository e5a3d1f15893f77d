"""Back a knowledge base up, restore it into an empty home, and compare the two.

    python -m benchmarks.backup --home DIR

The home is only read. Times and memory are those of the commands, without the server's.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.graph_digest import differences, digest
from benchmarks.program import NORMGRAPH
from benchmarks.scratch import scratch_kb
from graphdb.settings import own_server
from graphdb.store.base import KnowledgeBase


def measured(home: Path, *words: str | Path) -> None:
    """Run a command, and print what it cost."""
    began = time.monotonic()
    process = subprocess.Popen([NORMGRAPH, "--home", home, *words], stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"normgraph {words[0]} {words[1]} failed.")
    print(
        f"  {time.monotonic() - began:.0f} s, {usage.ru_utime + usage.ru_stime:.0f} s of CPU, "
        f"{usage.ru_maxrss / 1024:.0f} MB at most",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--home", type=Path, required=True)
    parser.add_argument("--export", action="store_true", help="also time both exports")
    options = parser.parse_args()
    if own_server():
        parser.error("unset NEO4J_URI: the empty home needs a server of its own")
    with (
        tempfile.TemporaryDirectory() as folder,
        KnowledgeBase.open(options.home) as source,
        scratch_kb() as copy,
    ):
        file = Path(folder, "backup.zip")
        measured(options.home, "db", "backup", file)
        print(f"  The file has {file.stat().st_size / 1e6:.0f} MB.", flush=True)
        measured(copy.home.path, "db", "restore", file)
        for target in ("csv", "graph.graphml") if options.export else ():
            measured(options.home, "export", Path(folder, target))
        expected = digest(source)
        wrong = differences(expected, digest(copy))
    print(f"{len(wrong)} differences in {expected.total():,} nodes, relationships and files.")
    sys.exit("\n".join(wrong[:20]) or None)


if __name__ == "__main__":
    main()
