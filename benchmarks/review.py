"""Time ``audit`` and ``impact`` on a loaded home, or measure their recall of planted faults.

python -m benchmarks.review --home HOME --data DIR    a home that holds the RFCs
python -m benchmarks.review --data DIR                planted conflicts and near-copies
"""

import argparse
import csv
import json
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from benchmarks.planted import contradicted, read_clauses, requirement_clauses, reworded
from benchmarks.scratch import scratch_kb
from graphdb.records.documents import Item
from graphdb.review.audit.checks import audit
from graphdb.review.diff import diff
from graphdb.review.impact.tracing import impact
from graphdb.review.memory import forget_reviews
from graphdb.store.base import KnowledgeBase
from ingest.load import load

SOURCES = ("ECSS-E-ST-32-08C-Rev1.pdf", "NASA-STD-8739.1.pdf", "OASIS-OpenC2-1.0.md", "CCAR-27.pdf")
OTHER_TEXT = "Gaskets are stored flat in their boxes. Their edges face the wall."


def planted_recall(
    kb: KnowledgeBase, items: Sequence[Item], count: int, folder: Path
) -> dict[str, float]:
    """The shares of planted conflicts and near-copies that are found.

    Some clauses are contradicted in a new edition. A second document holds reworded copies of their
    old text, every other one amid other text: near-copies of the old, in conflict with the new.
    """
    chance = random.Random(0)
    chosen = chance.sample(requirement_clauses(items), count)
    edited = {item.id: contradicted(item, chance) for item in chosen}
    copies = [
        f"{OTHER_TEXT * (n % 2)}\n{reworded(item.text, chance)}".strip()
        for n, item in enumerate(chosen)
    ]
    tables = {
        "old": ((item.id, item.text) for item in chosen),
        "new": ((item.id, edited[item.id]) for item in chosen),
        "copy": ((item.id, text) for item, text in zip(chosen, copies, strict=True)),
    }
    load(kb, [_table(folder, name, rows) for name, rows in tables.items()])
    found = {row.target.id for row in impact(kb, diff(kb, "old", "new")).rows}
    clashes = [set(finding.clauses) for finding in audit(kb, kinds=["conflict"])]
    return {
        "near-copies": sum(f"copy/{item.id}" in found for item in chosen) / count,
        "conflicts": sum(any({f"new/{i.id}", f"copy/{i.id}"} <= c for c in clashes) for i in chosen)
        / count,
    }


def _table(folder: Path, doc: str, rows: Iterable[tuple[str, str]]) -> Path:
    lines = (json.dumps({"id": f"{doc}/{id_}", "doc": doc, "text": text}) for id_, text in rows)
    (folder / f"{doc}.jsonl").write_text("\n".join(lines))
    return folder / f"{doc}.jsonl"


def _timed(job: Callable[[], object]) -> tuple[object, str]:
    wall, cpu = time.perf_counter(), time.process_time()
    result = job()
    return (
        result,
        f"{time.perf_counter() - wall:.2f} s ({time.process_time() - cpu:.2f} s of CPU here)",
    )


def time_collection(kb: KnowledgeBase, editions: Path) -> None:
    """Audit the whole home, and trace each pair of RFCs."""
    forget_reviews(kb)
    for look in ("first", "second"):
        findings, took = _timed(lambda: audit(kb))
        print(f"audit, {look} time: {took}", dict(Counter(finding.kind for finding in findings)))
    for old, new in csv.reader(editions.read_text().splitlines()):
        if old.startswith("rfc"):
            result, took = _timed(lambda old=old, new=new: impact(kb, diff(kb, old, new)))
            print(f"impact {old} {new}: {took}", dict(Counter(row.reason for row in result.rows)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--home", type=Path)
    arguments = parser.parse_args()
    standards = arguments.data / "standards"
    if arguments.home:
        with KnowledgeBase.open(arguments.home) as kb:
            time_collection(kb, standards / "editions.csv")
        return
    items = [item for name in SOURCES for item in read_clauses(standards / "files" / name)]
    with scratch_kb() as kb, tempfile.TemporaryDirectory() as folder:
        print(planted_recall(kb, items, 200, Path(folder)))


if __name__ == "__main__":
    main()
