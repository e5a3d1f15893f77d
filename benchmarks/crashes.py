"""Cut a load short at a random moment, run it again, and compare with the uninterrupted graph.

    python -m benchmarks.crashes --runs 50

Every run begins with the same store, decisions included. The load adds documents and replaces
others. Either the loader or the server is killed, or (on Linux, by ``--fates disk``) the server's
disk is full from that moment on. The server is one that the benchmark starts for itself.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.graph_digest import differences, digest
from benchmarks.program import NORMGRAPH
from benchmarks.scratch import scratch_kb
from graphdb.admin.backup import backup
from graphdb.admin.doctor import check_graph
from graphdb.admin.restore import restore
from graphdb.records.documents import HeadingCorrection
from graphdb.server.managed import ManagedServer
from graphdb.settings import own_server
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import store_record
from ingest.load import load
from ingest.reread import correct_heading
from ingest.topics.importing import import_topics
from tests.standards import WORDS, random_standard, write_all

# The clock, and the random tokens by which caches know that they are stale.
OF_THE_MOMENT = ("loaded_at", "staffing_revision", "audit_token", "topic_draw", "topic_basis")
REMARK = "a remark on use"  # a heading only because somebody decided so
STATE = """RETURN COUNT { (:Doc) } AS docs,
    COUNT { (n:ItemIndex WHERE n.code IS NOT NULL) } AS vectors,
    COUNT { ()-[:SIMILAR_ITEM]->() } AS links"""


@dataclass(frozen=True, slots=True)
class Outcome:
    """One run: what the crash left, and what was wrong then or after the next load."""

    delay: float
    interrupted: bool
    left: dict[str, int]
    faults: list[str]


class Trial:
    """A store before a load, and what the load must make of it."""

    def __init__(self, kb: KnowledgeBase, folder: Path, documents: int, clauses: int) -> None:
        self._kb = kb
        self._standards = folder / "standards"
        self._start = folder / "start.zip"
        self._prepare(folder, documents, clauses)
        loader = self._begin_load()
        began = time.monotonic()
        if loader.wait():
            raise RuntimeError(loader.stderr.read())
        self._seconds = time.monotonic() - began
        self._expected = digest(kb, OF_THE_MOMENT)

    def run(self, seed: int, fate: str) -> Outcome:
        """Crash one load, and judge what is left and what the next load makes of it."""
        kb = self._kb
        restore(kb, self._start, replace=True)
        delay = random.Random(seed).uniform(0, self._seconds)
        loader = self._begin_load()
        time.sleep(delay)
        getattr(self, f"_end_{fate}")(loader)
        complaint = loader.communicate()[1]
        if fate != "loader":
            KnowledgeBase.open(kb.home.path).close()  # as any command would
        with kb.graph.session() as session:
            left = session.run(STATE).single().data()
        faults = [check.detail for check in check_graph(kb) if check.status == "problem"]
        faults += [complaint] if fate != "loader" and "Traceback" in complaint else []
        load(kb, [self._standards])
        faults += differences(self._expected, digest(kb, OF_THE_MOMENT))
        return Outcome(delay, loader.returncode != 0, left, faults)

    def _prepare(self, folder: Path, documents: int, clauses: int) -> None:
        def standard(n: int, more: int = 0) -> str:
            cites = f"\n{REMARK}\n\nSee clause 2 and NMS {1000 + (n + 1) % documents}, 3.\n"
            return f"NMS {1000 + n}\n" + random_standard(n, clauses + more) + cites

        old = range(documents // 2)
        load(self._kb, [write_all(self._standards, {f"{n}.txt": standard(n) for n in old})])
        labels = "".join(f"{n}.txt#2,Topic {n % 3}\n" for n in old)
        topics = "".join(f"Topic {n},{word}\n" for n, word in enumerate(WORDS[:3]))
        tables = {
            "topics.csv": f"name,description\n{topics}",
            "labels.csv": f"target,topic\n{labels}",
        }
        import_topics(self._kb, [write_all(folder, tables) / name for name in tables])
        correct_heading(self._kb, "0.txt", HeadingCorrection(REMARK, True))
        backup(self._kb, self._start)
        changed = [*old[::2], *range(len(old), documents)]
        write_all(self._standards, {f"{n}.txt": standard(n, more=2) for n in changed})

    def _begin_load(self) -> subprocess.Popen:
        """A loader that is about to write."""
        command = [NORMGRAPH, "--home", self._kb.home.path, "load", self._standards]
        loader = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        )
        while loader.poll() is None and not store_record(self._kb.graph).get("unfinished"):
            time.sleep(0.05)
        return loader

    def _end_loader(self, loader: subprocess.Popen) -> None:
        workers = psutil.Process(loader.pid).children(True) if loader.poll() is None else []
        loader.kill()
        for worker in workers:  # they would end by themselves, but only after half a minute
            with suppress(psutil.NoSuchProcess):
                worker.kill()

    def _end_server(self, loader: subprocess.Popen) -> None:
        self._server().kill()

    def _end_disk(self, loader: subprocess.Popen) -> None:
        server = self._server()
        limits = server.rlimit(psutil.RLIMIT_FSIZE)
        server.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
        loader.wait()
        with suppress(psutil.NoSuchProcess):
            server.rlimit(psutil.RLIMIT_FSIZE, limits)

    def _server(self) -> psutil.Process:
        pid = ManagedServer(self._kb.home).status().pid
        if pid is None:
            raise RuntimeError("The home's own server is not running.")
        return psutil.Process(pid)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0, help="of the first run")
    parser.add_argument("--fates", nargs="+", choices=["loader", "server", "disk"])
    parser.add_argument("--documents", type=int, default=16)
    parser.add_argument("--clauses", type=int, default=10)
    options = parser.parse_args()
    if own_server():
        parser.error("unset NEO4J_URI: this kills its server, so it starts one of its own")
    fates = options.fates or ["loader", "server"]
    totals = Counter()
    with tempfile.TemporaryDirectory() as folder, scratch_kb() as kb:
        trial = Trial(kb, Path(folder), options.documents, options.clauses)
        for seed in range(options.seed, options.seed + options.runs):
            fate = fates[seed % len(fates)]
            run = trial.run(seed, fate)
            totals.update(interrupted=run.interrupted, faulty=bool(run.faults))
            verdict = run.faults[:5] or "identical"
            print(f"{seed:3} {fate:6} at {run.delay:4.1f} s {run.left}: {verdict}", flush=True)
    print(
        f"{options.runs - totals['faulty']} of {options.runs} runs gave the uninterrupted graph. "
        f"In {totals['interrupted']} the load had not yet ended."
    )
    sys.exit(bool(totals["faulty"]))


if __name__ == "__main__":
    main()
