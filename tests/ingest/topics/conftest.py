import json

import pytest

from ingest.load import load

SUBJECTS = {
    "bolts": [
        "Bolts shall be tightened to the stated torque with a calibrated wrench.",
        "The bolt preload shall be checked after tightening of each nut.",
        "Bolt threads and nuts shall be clean before tightening.",
        "A bolt that was tightened beyond its torque shall be replaced.",
    ],
    "welds": [
        "Welds shall be made by a qualified welder with dry electrodes.",
        "Each weld seam shall be free of porosity and slag.",
        "The welder shall remove slag between the passes of a weld.",
        "A weld with porosity shall be ground out and welded again.",
    ],
    "paint": [
        "Paint shall be applied in two coats over a zinc primer.",
        "Each coat of paint shall dry before the next is sprayed.",
        "The primer coat shall be sprayed on the day of blasting.",
        "Paint that blisters shall be stripped down to the primer.",
    ],
}


@pytest.fixture
def write(tmp_path):
    """Writes a file, and gives its path."""

    def write_file(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write_file


@pytest.fixture
def clause_table(write):
    """Writes the clauses bolts1 to paint4 in three documents, with these labels."""

    def write_table(**labels):
        rows = (
            {"id": f"{doc}{n}", "doc": doc, "text": text, "topics": labels.get(f"{doc}{n}", [])}
            for doc, texts in SUBJECTS.items()
            for n, text in enumerate(texts, 1)
        )
        return write("clauses.jsonl", "\n".join(map(json.dumps, rows)))

    return write_table


@pytest.fixture
def workshop(kb, clause_table):
    """Those clauses, with the first two of each document labelled A, B or C."""
    topics = dict(zip(SUBJECTS, "ABC", strict=True))
    load(kb, [clause_table(**{f"{d}{n}": [topics[d]] for d in topics for n in (1, 2)})])
    return kb


@pytest.fixture
def about(query):
    """Gives the ABOUT or COVERS edges as {(node, topic): weight}, confirmed or suggested."""

    def read(confirmed, edge="ABOUT"):
        text = f"MATCH (n)-[e:{edge} {{confirmed: $c}}]->(t) RETURN n.id, t.id, e.weight"
        return {(node, topic): weight for node, topic, weight in query(text, c=confirmed)}

    return read
