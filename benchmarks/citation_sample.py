"""Precision and recall of citations on the model-labelled passages in ``citation_sample.jsonl``.

The file holds no text of the standards. A passage is found again by checksums of its letters and
digits, so the sample outlasts changes to how lines are joined. Sets 1 and 2 were used to improve
the rules. Set 3 was drawn and labelled afterwards: keep it so.
"""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from benchmarks.outlines import rfcs
from benchmarks.planted import as_items
from graphdb.records.documents import Item
from graphdb.text.citations import context_of, find_citations
from graphdb.text.designations import designation_key
from graphdb.text.editions import edition_key
from ingest.document import read_document

SAMPLE = Path(__file__).with_suffix(".jsonl")
HEAD = 16  # characters whose checksum marks where a passage may start


def checksum(letters: str) -> int:
    return zlib.crc32(letters.encode())


def locate(
    passages: Sequence[dict[str, Any]], items: Sequence[Item]
) -> Iterator[tuple[dict[str, Any], Item, range]]:
    """Each passage with the first clause that holds it, and its place in that clause's text."""
    waiting = defaultdict(list)
    for passage in passages:
        waiting[passage["head"]].append(passage)
    for item in items:
        places = [at for at, character in enumerate(item.text) if character.isalnum()]
        letters = "".join(item.text[at] for at in places)
        for start in range(len(letters)):
            candidates = waiting.get(checksum(letters[start : start + HEAD]), [])
            for passage in list(candidates):
                end = start + passage["length"]
                if checksum(letters[start:end]) == passage["checksum"]:
                    candidates.remove(passage)
                    yield passage, item, range(places[start], places[end - 1] + 1)


def comparable(designation: str | None, edition: str | None, clause: str | None) -> object:
    return designation_key(designation or ""), edition_key(edition), clause


def score_sample(folder: Path) -> None:
    """A citation is right only if its designation, its edition and its clause all are."""
    by_file = defaultdict(list)
    for passage in map(json.loads, SAMPLE.read_text("utf-8").splitlines()):
        by_file[passage["file"]].append(passage)
    archived = {name: data for name, data in rfcs(folder) if name in by_file}
    tallies: dict[int, Counter[str]] = defaultdict(Counter)
    for name, passages in by_file.items():
        data = archived.get(name) or (folder / "files" / name).read_bytes()
        items = as_items(name, read_document(name, data))
        context = context_of(items)
        for passage, item, span in locate(passages, items):
            mentions = find_citations(item.text, context)
            cited = [m.citation for m in mentions if m.end > span.start and m.start < span.stop]
            found = {comparable(c.designation, c.edition, c.clause) for c in cited}
            true = {comparable(*citation) for citation in passage["citations"]}
            tally = tallies[passage["set"]]
            tally.update(passages=1, true=len(true), found=len(found), right=len(found & true))
            if found != true:
                wrong = f"extra {found - true or ''}, missed {true - found or ''}"
                print(f"  set {passage['set']}, {item.id}: {wrong}")
    sizes = Counter(passage["set"] for passages in by_file.values() for passage in passages)
    for number, tally in sorted(tallies.items()):
        print(
            f"Set {number}: {tally['true']} citations in {tally['passages']} of {sizes[number]} "
            f"passages, {tally['found']} found, precision {tally['right'] / tally['found']:.3f}, "
            f"recall {tally['right'] / tally['true']:.3f}"
        )
