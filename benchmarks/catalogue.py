"""Editions, citations and the catalogue's speed on real standards.

python -m benchmarks.catalogue --data DIR [--only editions|citations|speed]
"""

import csv
import json
import time
from collections.abc import Iterable, Set
from pathlib import Path

from benchmarks.citation_sample import score_sample
from benchmarks.outlines import rfcs
from benchmarks.parts import run_parts
from benchmarks.scratch import scratch_kb
from graphdb.errors import InputError
from graphdb.records.catalogue import Held, Link
from graphdb.records.progress import silent
from ingest.catalogue.identity import identify
from ingest.catalogue.overrides import standing
from ingest.catalogue.refresh import refresh_catalogue
from ingest.catalogue.standing import derive_standing
from ingest.catalogue.wording import sample_wording
from ingest.document import read_document, read_lines
from ingest.jobs.gathering import KeptFile, gather
from ingest.jobs.intake import Intake

ADDED_SINGLY = 5


def links_among(docs: Iterable[Held]) -> set[Link]:
    return derive_standing(list(docs), standing([]))[1]


def print_agreement(name: str, found: Set[object], true: Set[object]) -> None:
    right = len(found & true)
    print(
        f"{name}: {len(true)} true, {len(found)} found, "
        f"precision {right / len(found):.3f}, recall {right / len(true):.3f}"
    )
    print(f"  extra {sorted(map(str, found - true))}, missed {sorted(map(str, true - found))}")


def editions(folder: Path) -> None:
    links = links_among(
        Held(name, name, identify(name, read_lines(name, data).lines, None))
        for name, data in rfcs(folder)
    )
    index = list(map(json.loads, (folder / "rfc-index.jsonl").read_text("utf-8").splitlines()))
    held = {rfc["number"] for rfc in index}
    for relation, column in (("supersedes", "obsoletes"), ("amends", "updates")):
        true = {
            (f"rfc{rfc['number']}.txt", f"rfc{old}.txt")
            for rfc in index
            for old in rfc[column]
            if old in held
        }
        found = {(link.source, link.target) for link in links if link.relation == relation}
        print_agreement(f"RFCs, {relation}", found, true)
    with (folder / "editions.csv").open(encoding="utf-8") as table:
        pairs = {(row["new_file"], row["old_file"]) for row in csv.DictReader(table)}
    pairs = {pair for pair in pairs if not pair[0].startswith("rfc")}
    others = links_among(held_files(folder, {name for pair in pairs for name in pair}))
    print_agreement("Other pairs", {(link.source, link.target) for link in others}, pairs)


def held_files(folder: Path, names: Iterable[str]) -> Iterable[Held]:
    for name in sorted(names):
        try:
            document = read_document(name, (folder / "files" / name).read_bytes())
        except InputError as error:
            print(f"  {name} is left out: {error}")
            continue
        wording = sample_wording(f"{clause.title} {clause.text}" for clause in document.clauses)
        yield Held(name, name, document.identity, wording)


def speed(folder: Path) -> None:
    """The stage alone: for nearly all the RFCs at once, and then for one more at a time."""
    with scratch_kb() as kb:
        gathered = gather(kb.home, [folder / "rfc-2600.tar.xz"], silent)
        files = [file for file in gathered if isinstance(file, KeptFile)]
        singles = files[:: len(files) // ADDED_SINGLY][:ADDED_SINGLY]
        for batch in ([f for f in files if f not in singles], *([file] for file in singles)):
            Intake(kb, silent).take(batch)
            wall, cpu = time.perf_counter(), time.process_time()
            refresh_catalogue(kb)
            wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
            print(f"{len(batch)} added: {wall:.2f} s, with {cpu:.2f} CPU s in Python")


if __name__ == "__main__":
    run_parts(__doc__, {"editions": editions, "citations": score_sample, "speed": speed})
