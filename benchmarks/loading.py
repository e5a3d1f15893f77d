"""Load a collection into an empty home: each stage's time, the memory, and the floors."""

import argparse
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.floors import floors
from graphdb.store.base import KnowledgeBase
from ingest.load import load


class PeakMemory(threading.Thread):
    """The most that this process and its workers held together. Neo4j is counted apart."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.ours = self.server = 0

    def run(self) -> None:
        me = psutil.Process()
        while True:
            with suppress(psutil.Error):
                sizes = [
                    (p.name() == "java", p.memory_info().rss) for p in (me, *me.children(True))
                ]
                self.ours = max(self.ours, sum(size for java, size in sizes if not java))
                self.server = max(self.server, sum(size for java, size in sizes if java))
            time.sleep(0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--home", type=Path, required=True)
    parser.add_argument("paths", type=Path, nargs="+")
    options = parser.parse_args()
    memory = PeakMemory()
    memory.start()
    with KnowledgeBase.open(options.home) as kb:
        start = time.perf_counter()
        report = load(kb, options.paths)
        took = time.perf_counter() - start
        clauses = sum(file.clauses for file in report.files)
        print(f"{len(report.files):,} files, {len(report.failed):,} failed, {clauses:,} clauses")
        print_seconds(report.seconds | {"in all": took})
        ours, server = memory.ours / 2**30, memory.server / 2**30
        print(f"peak memory: normgraph {ours:.2f} GiB, Neo4j {server:.2f} GiB\n", flush=True)
        least = floors(kb)
    print_seconds(least)
    print(f"The load took {took / sum(least.values()):.2f} times the sum of these floors.")


def print_seconds(seconds: dict[str, float]) -> None:
    for name, each in seconds.items():
        print(f"{name:<18}{each:7.1f} s")


if __name__ == "__main__":
    main()
