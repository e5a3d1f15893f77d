"""How fast the app answers: ``python -m benchmarks.app --home DIR``, on a home that is loaded.

A click is timed in Chromium, from following a link until Streamlit has drawn the page. The app's
CPU time stands beside it, since that holds on a busy machine too.
"""

import argparse
import random
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page

from benchmarks.browser import App, chromium, running_app
from graphdb.review.ahead import review_ahead
from graphdb.server.managed import ManagedServer
from graphdb.store.base import KnowledgeBase
from graphdb.store.overview import doc_names, edition_pairs, read_outline
from graphdb.store.topics import list_topics
from ui.app.widgets.addresses import link

BUSY = 25  # per cent
FOLLOW = """([address, at]) => { window.answered = new Promise(resolve => setTimeout(() => {
    const app = document.querySelector(".stApp"), start = performance.now();
    app.ariaBusy = "true";
    new MutationObserver((_, observer) => {
        observer.disconnect();
        resolve((performance.now() - start) / 1000);
    }).observe(app, {attributeFilter: ["aria-busy"]});
    history.pushState({}, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
}, at - Date.now())) }"""

# Types a query, presses Enter, and waits for other hits.
ENTER = """([query, at]) => { window.answered = new Promise(resolve => setTimeout(() => {
    const box = document.querySelector("input[type=search]"), start = performance.now();
    const hits = () => [...document.querySelectorAll(".ng-hit h2")].map(h => h.textContent).join();
    const before = hits();
    setTimeout(resolve, 20000, Infinity);
    new MutationObserver((_, observer) => {
        if (!hits() || hits() === before) return;
        observer.disconnect();
        resolve((performance.now() - start) / 1000);
    }).observe(document.body, {childList: true, subtree: true});
    box.focus();
    box.select();
    document.execCommand("insertText", false, query);
    box.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
}, at - Date.now())) }"""

# While `undrawn` is set, a tab takes its answer and notes when, but spends no time on drawing it.
UNDRAWN = """window.WebSocket = class extends WebSocket {
    constructor(...address) {
        super(...address);
        this.addEventListener("message", event => {
            if (!window.undrawn) return;
            window.undrawn.last = performance.now();
            event.stopImmediatePropagation();
        });
    }
}"""
ARRIVAL = f"""(asked) => {{
    window.undrawn = {{last: Infinity}};
    const start = performance.now() + asked[1] - Date.now();
    ({ENTER})(asked);
    window.answered = new Promise(resolve => setTimeout(
        () => resolve((window.undrawn.last - start) / 1000), asked[1] - Date.now() + 2500));
}}"""


def clicks(kb: KnowledgeBase, turns: int) -> Iterator[dict[str, str]]:
    """For each turn, an address of every view, on another document and topic."""
    chance = random.Random(0)
    docs, pairs, topics = doc_names(kb), edition_pairs(kb), list_topics(kb)
    pairs = pairs or [(docs[0].id, docs[-1].id)]
    for turn in range(turns):
        doc, (old, new), topic = chance.choice(docs), chance.choice(pairs), chance.choice(topics)
        clause = chance.choice(read_outline(kb, doc.id)).id
        yield {
            "Search": link("search", q=doc.title),
            "Document": link("document", id=doc.id),
            "Clause": link("document", id=clause),
            "Citations": link("document", id=doc.id, beside="Citations"),
            "Library": link("library", page=turn + 1),
            "Graph of a clause": link("graph", label="Item", id=clause),
            "Graph of a topic": link("graph", label="Topic", id=topic.id),
            "Map by topic": link("graph", view="Map by topic"),
            "Topic": link("topics", topic=topic.id),
            "Review queue": link("topics", view="Review queue"),
            "Redline": link("changes", old=old, new=new),
            "Impact": link("changes", view="Impact", old=old, new=new),
            "Audit": link("changes", view="Audit"),
            "Checklist": link("changes", view="Checklist", doc=doc.id),
            "Teams": link("teams"),
            "Cypher": link("cypher", name="cited-by", **{"p.doc": doc.id}),
        }


def open_tab(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.add_init_script(UNDRAWN)
    page.goto(url, timeout=0)
    page.wait_for_selector(".ng-figures", timeout=0)
    page.wait_for_selector("[data-test-script-state=notRunning]", timeout=0)
    return page


def at_once(tabs: list[Page], addresses: list[str], move: str = FOLLOW) -> list[float]:
    """The seconds until each tab has its page, all having clicked at one moment."""
    moment = 1000 * (time.time() + 0.1 * (len(tabs) - 1))
    for tab, address in zip(tabs, addresses, strict=True):
        tab.evaluate(move, [address, moment])
    seconds = [tab.evaluate("window.answered") for tab in tabs]
    for tab in tabs:
        for alert in tab.get_by_role("alert").all_inner_texts():
            raise RuntimeError(f"{tab.url}: {alert}")
    return seconds


def settled(kb: KnowledgeBase, app: App) -> None:
    """Wait until the app has done its work ahead, and loaded its libraries."""
    review_ahead(kb)  # the app's own process has the same work
    process = psutil.Process(app.process.pid)
    while process.cpu_percent(1) > BUSY:
        pass


def cpu(process: psutil.Process) -> float:
    return float(sum(process.cpu_times()[:2]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--home", type=Path, required=True)
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--browsers", type=int, default=10)
    options = parser.parse_args()
    with (
        running_app(options.home) as app,
        KnowledgeBase.open(options.home) as kb,
        chromium() as web,
    ):
        pids = (app.process.pid, ManagedServer(kb.home).status().pid)
        servers = [psutil.Process(pid) for pid in pids if pid]
        tabs = [open_tab(web, app.url)]
        settled(kb, app)
        spent: dict[str, list[list[float]]] = {}

        def measure(name: str, used: list[Page], addresses: list[str], move: str = FOLLOW) -> None:
            before = [cpu(server) for server in servers]
            slowest = max(at_once(used, addresses, move))
            used_cpu = [cpu(server) - was for server, was in zip(servers, before, strict=True)]
            spent.setdefault(name, []).append([slowest, *used_cpu])

        for addresses in clicks(kb, 1 + options.turns):
            for name, address in addresses.items():
                measure(name, tabs, [address])
        tabs[0].close()
        tabs = [open_tab(web, app.url) for _ in range(options.browsers)]
        titles = sorted({doc.title for doc in doc_names(kb)})
        random.Random(1).shuffle(titles)
        for _ in range(1 + options.turns):
            queries = [titles.pop() for _ in tabs]
            measure(f"Search, slowest of {len(tabs)} at once", tabs, queries, ENTER)
        for _ in range(1 + options.turns):  # as if each browser had a machine of its own
            queries = [titles.pop() for _ in tabs]
            measure("The same, until the last answer has arrived", tabs, queries, ARRIVAL)

    print("| View | First, s | Median, s | Slowest, s | CPU of the app, s | CPU of Neo4j, s |")
    print("| --- " * 6 + "|")
    for name, (first, *later) in spent.items():
        walls, *cpus = zip(*later, strict=True)
        figures = (first[0], statistics.median(walls), max(walls), *map(statistics.median, cpus))
        print(f"| {name} | " + " | ".join(f"{figure:.2f}" for figure in figures) + " |")


if __name__ == "__main__":
    main()
