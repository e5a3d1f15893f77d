"""The public task graphs and e-mail networks, as the records that normgraph works on."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from graphdb.records.staffing import Designer, Need, Network, Project, Task, Team
from matching.graphs import Graph
from matching.subgraphs import People

DSMS = ("ucav", "climate_control", "tss_front", "ford_hood", "aircraft_engine")
NETWORKS = {
    "email-eu-core": ("edges.csv", ","),
    "manufacturing-email": ("communication.csv", ";"),
}
IMOPSE_LEVELS = 3

Skillset = dict[str, float]


def _rows(path: Path, separator: str = ";") -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=separator))


def read_dsm(data: Path, name: str) -> Project:
    """Of a matrix with products and people in it too, only the tasks."""
    folder = data / "graphs/projects/dsm"
    nodes, edges = (_rows(folder / f"{name}_{part}.csv") for part in ("nodes", "edges"))
    kept = [row["name"] for row in nodes if row.get("kind") not in ("product", "people")]
    links = [(row["target"], row["source"]) for row in edges if row["source"] in kept]
    tasks = (Task(key, key, tuple(on for task, on in links if task == key)) for key in kept)
    return Project(name, name, tuple(tasks))


def read_network(data: Path, *names: str) -> Network:
    """Two people are tied if either ever wrote to the other."""
    pairs = []
    for name in names:
        file, separator = NETWORKS[name]
        rows = _rows(data / "graphs/networks" / name / file, separator)
        pairs += [[f"{name}/{person}" for person in list(row.values())[:2]] for row in rows]
    designers = {key: Designer(key, key) for pair in pairs for key in pair}
    return Network(designers, {(min(pair), max(pair)): 1.0 for pair in pairs if pair[0] != pair[1]})


def project_of(graph: Graph) -> Project:
    edges = graph.edges.tolist()
    tasks = (
        Task(str(node), str(node), tuple(str(on) for on, task in edges if task == node))
        for node in range(len(graph))
    )
    return Project("project", "project", tuple(tasks))


def connected_part(graph: Graph, size: int, rng: np.random.Generator) -> np.ndarray:
    """Nodes grown from a random one, each next one drawn by its edges to those chosen so far.

    How strongly those edges count varies, so that parts range from trees to near cliques.
    """
    sharpness = rng.uniform(0, 2)
    while True:
        chosen = [int(rng.integers(len(graph)))]
        edges = graph.adjacency[chosen[0]].astype(float)
        while len(chosen) < size:
            odds = np.where(edges > 0, edges**sharpness, 0)
            odds[chosen] = 0
            if not odds.any():
                break
            chosen.append(int(rng.choice(len(graph), p=odds / odds.sum())))
            edges += graph.adjacency[chosen[-1]]
        else:
            return np.array(chosen)


def cut_teams(people: People, sizes: Iterable[int], rng: np.random.Generator) -> list[Team]:
    """A connected team of each size."""
    whole = people.graph(np.arange(len(people)))
    parts = (connected_part(whole, size, rng) for size in sizes)
    return [
        Team(f"{number:05}", f"team {number}", tuple(people.designers[one].id for one in part))
        for number, part in enumerate(parts)
    ]


def read_mspsp(path: Path) -> tuple[Project, list[Skillset]]:
    """A multi-skill instance and its people. Head counts are ignored; the two dummies go."""
    fields = dict(re.findall(r"(\w+)\s*=\s*([^;]*);", path.read_text()))

    def numbers(text: str) -> list[int]:
        return [int(n) for n in re.findall(r"\d+", text.replace("true", "1").replace("false", "0"))]

    def skills(name: str) -> list[list[str]]:
        rows = filter(None, map(numbers, fields[name].split("|")))
        return [[f"skill {k}" for k, wanted in enumerate(row) if wanted] for row in rows]

    links = list(zip(numbers(fields["succ"]), numbers(fields["pred"]), strict=True))
    tasks = [
        Task(
            str(number),
            str(number),
            tuple(str(on) for task, on in links if task == number and on > 1),
            tuple(map(Need, needs)),
            effort,
        )
        for number, (effort, needs) in enumerate(
            zip(numbers(fields["dur"]), skills("sreq"), strict=True), 1
        )
    ]
    people = [dict.fromkeys(held, 1.0) for held in skills("mastery")]
    return Project(path.stem, path.stem, tuple(tasks[1:-1])), people


def read_imopse(path: Path) -> tuple[Project, list[Skillset]]:
    """A multi-skill instance and its people. Levels 0 to 2 become weights of 1/3 to 1."""
    people_table, task_table = path.read_text().split("ResourceID")[1].split("TaskID")
    skill = re.compile(r"(Q\d+): (\d+)")

    def levels(line: str) -> Skillset:
        return {name: (int(level) + 1) / IMOPSE_LEVELS for name, level in skill.findall(line)}

    tasks = []
    for line in filter(skill.search, task_table.splitlines()):
        key, effort, *before = skill.sub("", line).split()
        needs = tuple(Need(*need) for need in levels(line).items())
        tasks.append(Task(key, key, tuple(before), needs, float(effort)))
    people = [levels(line) for line in filter(skill.search, people_table.splitlines())]
    return Project(path.stem, path.stem, tuple(tasks)), people
