"""Measure the alignment of editions and the kinds of change, with no database.

python -m benchmarks.editions --data DIR
"""

import argparse
import csv
import random
import tarfile
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.planted import read_clauses, revise
from benchmarks.text_sets import read_jsonl, read_judgements
from graphdb.records.documents import Item
from graphdb.review.alignment.align import align
from graphdb.review.changes import changes_between

EDITED = (
    "ECSS-E-ST-32-08C-Rev1.pdf MIL-STD-461G.pdf NASA-STD-8739.1.pdf CCSDS-508.0-B-1.pdf "
    "CCAR-27.pdf JTT-808-2011.pdf OASIS-OpenC2-1.0.md 3MF-Core-1.2.docx FHS-3.0.txt"
)


def alignment_f1(folder: Path, shuffled: bool = False) -> float:
    """F1 on the old clauses that have a listed pair, with numbers, ids and titles hidden."""
    rows = read_jsonl(folder / "corpus.jsonl")
    if shuffled:
        random.Random(0).shuffle(rows)
    listed = read_judgements(folder / "pairs.tsv")
    truth = {(old, new) for old, news in listed.items() for new in news}
    old_doc = next(row["doc"] for row in rows if row["_id"] in listed)
    sides: tuple[list[Item], list[Item]] = ([], [])
    for place, row in enumerate(rows):
        item = Item(str(place), "", None, "", row["text"], "normative", place, None)
        sides[row["doc"] != old_doc].append(item)
    pairs = ((rows[p.old.position]["_id"], rows[p.new.position]["_id"]) for p in align(*sides))
    found = {pair for pair in pairs if pair[0] in listed}
    return 2 * len(found & truth) / (len(found) + len(truth))


def planted_outcomes(items: Sequence[Item], seed: int, each: int = 4) -> list[tuple[str, str]]:
    """For each row of the comparison, what was planted and what is reported."""
    edition, truth = revise(items, seed, each)
    outcomes = []
    for change in changes_between(items, edition, align(items, edition)):
        old, new = change.old and change.old.id, change.new and change.new.id
        if old is None:
            outcomes.append(("added" if new == "new/inserted" else "untouched", "added"))
        else:
            kinds = "+".join(kind for kind in change.kinds if kind != "renumbered")
            reported = (kinds or "untouched") if new == f"new/{old}" else "misaligned"
            outcomes.append((truth.get(old, "untouched"), reported))
    return outcomes


def time_pairs(standards: Path) -> None:
    """CPU seconds to compare each real pair."""
    pairs = list(csv.reader((standards / "editions.csv").read_text().splitlines()))[1:]
    wanted = {name for pair in pairs for name in pair}
    seconds = {}
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(standards / "rfc-2600.tar.xz") as archive:
            for member in archive:
                if (name := Path(member.name).name) in wanted:
                    (Path(folder) / name).write_bytes(archive.extractfile(member).read())
        for pair in pairs:
            home = Path(folder) if pair[0].startswith("rfc") else standards / "files"
            old, new = (read_clauses(home / name) for name in pair)
            start = time.process_time()
            changes_between(old, new, align(old, new))
            seconds[pair[1]] = time.process_time() - start
    ranked = sorted(seconds.values())
    print(
        f"{len(pairs)} pairs: median {ranked[len(ranked) // 2]:.2f} s, longest {ranked[-1]:.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data = parser.parse_args().data
    for name in ("nist-editions", "ccar-27-29-zh"):
        folder = data / "text" / "related" / name
        print(f"{name}: F1 {alignment_f1(folder):.3f}, shuffled {alignment_f1(folder, True):.3f}")
    outcomes: Counter[tuple[str, str]] = Counter()
    for name in EDITED.split():
        items = read_clauses(data / "standards" / "files" / name)
        for seed in range(3):
            outcomes.update(planted_outcomes(items, seed, each=8))
    for (planted, reported), count in sorted(outcomes.items()):
        print(f"planted {planted}, reported {reported}: {count}")
    time_pairs(data / "standards")


if __name__ == "__main__":
    main()
