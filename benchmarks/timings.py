"""Time the commands, library queries and pages on one collection, cold and warm.

    python -m benchmarks.timings COLLECTION --data DIR --work DIR

The collection and its home are kept under the work folder, and made only once. Cold is the first
run after the server has started, and warm the second. A change comes before each audit, so neither
is a kept one. Pages are timed after the app's work ahead, the second time on another document. The
table of all collections that have been timed in the work folder is printed at the end.
"""

import argparse
import json
import shlex
import subprocess
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.app import at_once, clicks, open_tab, settled
from benchmarks.browser import chromium, running_app
from benchmarks.odd_inputs import COLLECTIONS, EXAMPLES
from benchmarks.program import NORMGRAPH
from benchmarks.stopwatch import seconds
from graphdb.search.library import library
from graphdb.search.querying import run_named
from graphdb.server.managed import ManagedServer
from graphdb.settings import Home, own_server
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import list_docs
from graphdb.store.items import items_of
from graphdb.store.overview import edition_pairs
from graphdb.store.topics import list_topics
from tests.standards import write_all

# In this order they leave the home as they found it. What is before a colon names the row,
# and of two with one name the first counts.
COMMANDS = """
    db status
    docs
    show a document: show {doc}
    show a clause: show {clause}
    search {words}
    similar clauses: similar {clause}
    similar documents: similar {doc}
    cypher 'MATCH (i:Item) RETURN count(i)'
    outline {added}
    load, unchanged: load {folder}
    load one more: load {added}
    heading add {added.name} 'Remarks on use'
    catalogue set {added.name} --status draft
    catalogue import {out}/catalogue.csv
    catalogue amends {added.name} {doc}
    catalogue supersedes {added.name} {doc} --retract
    diff {old} {new}
    impact of an edition: impact {old} {new}
    impact of a clause: impact {clause}
    audit
    requirements {doc}
    remove {added.name} --forget
    topics list
    topics show {topic}
    topics queue
    topics confirm {clause} {topic}
    topics undo
    topics reject {clause} {topic}
    topics undo
    topics discover --dry-run
    topics create Nitriding
    topics edit Nitriding --description 'Surface hardening in ammonia'
    topics import of one: topics import {out}/topic.csv
    topics merge Carburising Nitriding
    topics remove Nitriding
    topics update
    tasks import {team}/tasks.csv --project spare
    tasks remove spare
    tasks import {team}/tasks.csv --project crankshaft
    tasks list
    designers import {team}/teams.csv
    tasks show crankshaft
    designers list
    designers sources
    designers import {out}/spare.csv
    designers merge Spare1 Spare2
    designers remove Spare3
    designers erase Spare1
    designers readmit Spare1
    teams remove Spare
    teams list
    teams show Birch
    bind crankshaft {doc}
    recommend crankshaft
    unbind crankshaft {doc}
    doctor
    export {out}/graph.graphml --overwrite
    db backup {out}/backup.zip --overwrite
"""
# These take about as long as a first load, so they run only once.
LONG_COMMANDS = """
    rebuild
    db restore {out}/backup.zip --replace
"""
ADDED = "lifting-eyes.txt"
FILES = {
    ADDED: "Rules for lifting eyes\n\n1 Scope\n\nEyes for loads of 5 t.\n\n"
    "Remarks on use\n\nOil them.\n",
    "catalogue.csv": f"doc,date\n{ADDED},2020-05\n",
    "topic.csv": "name\nCarburising\n",
    "spare.csv": "source,target,team\nSpare1,Spare4,Spare\nSpare2,Spare3,Spare\n",
}

Figures = dict[str, list[float]]
Job = tuple[str, Callable[[], object]]  # a row's name and its work


def run(home: Path, *words: str | Path) -> None:
    done = subprocess.run([NORMGRAPH, "--home", home, *words], capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{words}: {done.stdout[-500:]}{done.stderr[-2000:]}")


def first_load(name: str, data: Path, folder: Path) -> Figures:
    """Make the collection and its home."""
    COLLECTIONS[name](data, folder)
    run(folder / "home", "db", "start")
    figures = {
        "Command: load, the first": [
            seconds(partial(run, folder / "home", "load", folder / "load"))
        ]
    }
    if tables := sorted(folder.glob("topics/*"), reverse=True):
        importing = partial(run, folder / "home", "topics", "import", *tables)
        figures["Command: topics import"] = [seconds(importing)]
    return figures


def subjects(kb: KnowledgeBase) -> dict[str, str]:
    """The largest document, its middle clause, and so on."""
    *_, other, doc = 2 * sorted(list_docs(kb), key=lambda doc: doc.clauses)
    items = [item for item in items_of(kb.graph, doc.id) if item.text]
    clause, (old, new) = items[len(items) // 2], [*edition_pairs(kb), (other.id, doc.id)][0]
    return {
        "doc": doc.id,
        "clause": clause.id,
        "number": clause.number or "1",
        "words": clause.text[:40].replace('"', ""),
        "old": old,
        "new": new,
        "topic": list_topics(kb)[0].name,
    }


def commands(lines: str, folder: Path, named: dict[str, str]) -> Iterator[Job]:
    added = write_all(folder, FILES) / ADDED
    places = {"folder": folder / "load", "out": folder, "team": EXAMPLES / "crankshaft"}
    for line in lines.strip().splitlines():
        name, _, command = line.strip().rpartition(": ")
        words = shlex.split(command)
        name = name or " ".join(word for word in words[:2] if word.isalpha())
        filled = (word.format(**named, **places, added=added) for word in words)
        yield f"Command: {name}", partial(run, folder / "home", *filled)


def queries(kb: KnowledgeBase, named: dict[str, str]) -> Iterator[Job]:
    values = named | {"text": named["words"], "project": "crankshaft", "team": "Birch"}
    for query in library():
        given = {p.name: values[p.name] for p in query.parameters if p.name in values}
        yield f"Query: {query.name}", partial(run_named, kb, query.name, given)


def time_round(jobs: Iterable[Job], figures: Figures) -> None:
    took: dict[str, float] = {}
    for name, job in jobs:
        each = seconds(job)
        took.setdefault(name, each)
        print(f"{each:7.2f} {name}", flush=True)
    for name, each in took.items():
        figures.setdefault(name, []).append(each)


def time_home(folder: Path, pages: bool) -> Figures:
    """Cold and warm seconds."""
    server, figures = ManagedServer(Home.at(folder / "home")), {}
    with KnowledgeBase.open(folder / "home") as kb:
        named = subjects(kb)
    server.stop()
    figures["Command: db start"] = [seconds(partial(run, folder / "home", "db", "start"))]
    with KnowledgeBase.open(folder / "home") as kb:
        for _ in ("cold", "warm"):
            time_round([*commands(COMMANDS, folder, named), *queries(kb, named)], figures)
        time_round(commands(LONG_COMMANDS, folder, named), figures)
        if pages:
            with running_app(kb.home.path) as app, chromium() as web:
                tab = open_tab(web, app.url)
                settled(kb, app)
                for addresses in clicks(kb, 2):
                    for name, address in addresses.items():
                        figures.setdefault(f"Page: {name}", []).extend(at_once([tab], [address]))
    return figures


def print_markdown(results: dict[str, Figures]) -> None:
    print("| Seconds, cold / warm | " + " | ".join(results) + " |")
    print("| --- " * (len(results) + 1) + "|")
    for name in dict.fromkeys(name for figures in results.values() for name in figures):
        cells = (" / ".join(map(_rounded, figures.get(name, ()))) for figures in results.values())
        print(f"| {name} | " + " | ".join(cells) + " |")


def _rounded(value: float) -> str:
    return f"{value:.{2 if value < 1 else 1 if value < 10 else 0}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("collection", choices=COLLECTIONS)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--no-pages", action="store_true")
    options = parser.parse_args()
    if own_server():
        parser.error("unset NEO4J_URI: this changes its store and restarts its server")
    folder = options.work.resolve() / options.collection
    kept = folder / "seconds.json"
    if folder.exists() and not kept.exists():
        parser.error(f"remove {folder}, whose first load did not end")
    try:
        if not folder.exists():
            folder.mkdir(parents=True)
            kept.write_text(json.dumps(first_load(options.collection, options.data, folder)))
        figures = json.loads(kept.read_text()) | time_home(folder, not options.no_pages)
        kept.write_text(json.dumps(figures))
    finally:
        ManagedServer(Home.at(folder / "home")).stop()
    paths = (options.work / name / kept.name for name in COLLECTIONS)
    print_markdown({p.parent.name: json.loads(p.read_text()) for p in paths if p.exists()})


if __name__ == "__main__":
    main()
