"""Small made-up standards for tests, and ways to look at the graph that they give."""

import random

WORDS = """
    bolt nut washer thread torque preload flange gasket seal shaft bearing journal fillet steel
    alloy hardness fatigue crack weld inspection tolerance diameter surface roughness coating
    corrosion pressure valve pipe spring gear tooth lubricant oil temperature vibration balance
    """.split()  # noqa: SIM905


def standard(title, *clauses):
    """The text of a standard whose clauses, each a title and a text, are numbered from 1."""
    body = (f"{n} {heading}\n\n{text}\n" for n, (heading, text) in enumerate(clauses, 1))
    return "\n".join([f"{title}\n", *body])


def random_standard(seed, clauses=6):
    """A standard of random words, the same for the same seed."""
    chance = random.Random(seed)

    def some(count):
        return " ".join(chance.choices(WORDS, k=count))

    return standard(
        f"Rules for {some(3)}",
        *((some(2).capitalize(), f"The {some(4)} shall have {some(6)}.") for _ in range(clauses)),
    )


def write_all(folder, files):
    """Write texts under their names, and give the folder."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def edges(query, types="HAS_ITEM|SIMILAR_DOC|SIMILAR_ITEM"):
    """Every edge of these types with its weight."""
    found = query(f"MATCH (a:!Foreign)-[e:{types}]->(b) RETURN type(e), a.id, b.id, e.weight")
    return sorted(found)
