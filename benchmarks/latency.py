"""How long things take on a loaded home: calls in a warm process, and whole commands."""

import argparse
import random
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from benchmarks.program import NORMGRAPH
from graphdb.search.hybrid import Filters, search
from graphdb.search.similar import similar
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import list_docs
from graphdb.store.items import items_of
from graphdb.store.topics import list_topics

WARM_UP = 1500  # calls, for the server's compiler
CALLS = 500
RUNS = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--home", type=Path, required=True)
    home = parser.parse_args().home
    chance = random.Random(0)
    with KnowledgeBase.open(home) as kb:
        docs = list_docs(kb)
        some = chance.sample(docs, min(100, len(docs)))
        items = [i for i in items_of(kb.graph, *(doc.id for doc in some)) if len(i.text) > 200]

        def excerpt(words: int) -> str:
            text = chance.choice(items).text.replace('"', "").split()
            start = chance.randrange(max(len(text) - words, 1))
            return " ".join(text[start : start + words])

        def mixed() -> str:
            return (
                chance.choice(docs).title
                if chance.random() < 0.5
                else excerpt(chance.randint(2, 15))
            )

        for _ in range(WARM_UP):
            search(kb, mixed())
        print(f"{len(docs):,} documents\n{'':<28}median   95th percentile")
        calls: dict[str, Callable[[], object]] = {
            "search": lambda: search(kb, mixed()),
            "search, a phrase": lambda: search(kb, f'"{excerpt(3)}"'),
            "search in one document": lambda: search(
                kb, mixed(), 10, Filters([chance.choice(docs).id])
            ),
            "search in force": lambda: search(kb, mixed(), 10, Filters(statuses=["in force"])),
            "similar clauses": lambda: similar(kb, chance.choice(items).id),
        }
        if topics := list_topics(kb):
            calls["search in a topic"] = lambda: search(
                kb, mixed(), 10, Filters(topics=[chance.choice(topics).id])
            )
        for name, call in calls.items():
            report(name, call, CALLS if name == "search" else CALLS // 10)
        item = items[0].id
    for words in (["--help"], ["search", mixed()], ["similar", item], ["show", item], ["docs"]):
        report(f"normgraph {words[0]}", lambda words=words: command(home, words), RUNS)


def command(home: Path, words: Sequence[str]) -> None:
    subprocess.run([NORMGRAPH, "--home", home, *words], check=True, capture_output=True)


def report(name: str, call: Callable[[], object], times: int) -> None:
    call()
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        call()
        taken.append(1000 * (time.perf_counter() - start))
    print("{:<24}{:7.1f} ms {:9.1f} ms".format(name, *np.percentile(taken, [50, 95])), flush=True)


if __name__ == "__main__":
    main()
