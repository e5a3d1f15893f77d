"""Time the import of real networks and of many teams, and reading them back.

python -m benchmarks.importing --data DIR --home EMPTY_DIR
"""

import argparse
import csv
import random
import tempfile
import time
from collections import defaultdict
from itertools import combinations
from pathlib import Path

from graphdb.store.base import KnowledgeBase
from graphdb.store.designers import list_designers, read_network
from graphdb.store.staffing_revision import staffing_revision
from graphdb.store.teams import read_teams
from ingest.people.importing import import_designers


def write_teams(edges: Path, target: Path, count: int) -> None:
    """Connected teams of 4 to 12 people, grown at random in a real network."""
    partners = defaultdict(set)
    for one, other in list(csv.reader(edges.read_text().splitlines()))[1:]:
        if one != other:
            partners[one].add(other)
            partners[other].add(one)
    listed = {person: sorted(others) for person, others in sorted(partners.items())}
    chance = random.Random(0)
    with target.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(("source", "target", "team"))
        for team in range(count):
            members, size = [chance.choice(list(listed))], chance.randint(4, 12)
            while len(set(members)) < size:
                members.append(chance.choice(listed[chance.choice(members)]))
            pairs = combinations(sorted(set(members)), 2)
            rows.writerows((a, b, f"team {team}") for a, b in pairs if b in partners[a])


def timed(label: str, job):
    wall, cpu = time.perf_counter(), time.process_time()
    result = job()
    print(
        f"{label}: {time.perf_counter() - wall:.3f} s ({time.process_time() - cpu:.3f} s in Python)"
    )
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--home", type=Path, required=True)
    parser.add_argument("--teams", type=int, default=10_000)
    arguments = parser.parse_args()
    networks = arguments.data / "graphs/networks"
    edges = networks / "email-eu-core/edges.csv"
    with KnowledgeBase.open(arguments.home) as kb, tempfile.TemporaryDirectory() as folder:
        if list_designers(kb):
            raise SystemExit("This knowledge base holds designers. Name an empty one.")
        write_teams(edges, teams := Path(folder, "teams.csv"), arguments.teams)
        for path in (networks / "manufacturing-email/communication.csv", edges, teams, teams):
            report = timed(path.name, lambda path=path: import_designers(kb, [path]))
            print(f"  {report.designers} people, {report.ties} ties, {report.working_ties} working")
        for _ in range(2):
            timed("read the network and all teams", lambda: read_teams(kb, read_network(kb)))
        timed("read the revision", lambda: staffing_revision(kb))


if __name__ == "__main__":
    main()
