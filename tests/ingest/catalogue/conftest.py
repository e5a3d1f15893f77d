import pytest

from graphdb.records.progress import silent
from ingest.catalogue.refresh import refresh_catalogue
from ingest.jobs.gathering import gather
from ingest.jobs.intake import Intake

FILLER = " ".join(f"The bolt of size M{n} shall be dry." for n in range(30))
TEXTS = {
    "old.md": f"# Bolts\n\nNMS 100:2016\n\n## 1 Scope\n\n{FILLER}\n\n## 2 Torque\n\nSee 1.1.\n",
    "new.md": f"# Bolts\n\nNMS 100:2021\n\n## 1 Scope\n\n{FILLER}\n\n## 2 Torque\n\nSee clause 1.",
    "new.txt": f"Bolts\n\nNMS 100:2021\n\n1 Scope\n\n{FILLER}\n\n2 Torque\n\nSee clause 1.\n",
    "nuts.md": (
        "# Nuts\n\nISO 99:2020\n\n## 1 Scope\n\nNMS 100, clause 2 applies.\n\n"
        "## 2 Marks\n\nNMS 100:2016 and ISO 98 apply.\n\n## 3 Tests\n\nClause 9 of NMS 100:2021.\n"
    ),
}


@pytest.fixture
def folder(tmp_path):
    """Two editions of a company's standard, a copy of the newer, and a standard that cites them."""
    for name, text in TEXTS.items():
        (tmp_path / name).write_text(text)
    return tmp_path


@pytest.fixture
def add(kb, folder):
    """Writes documents and runs the catalogue, without the slower stages of a load."""

    def write(*names, refresh=True):
        Intake(kb, silent).take(gather(kb.home, [folder / name for name in names], silent))
        if refresh:
            refresh_catalogue(kb)

    return write
