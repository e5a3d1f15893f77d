import pytest

from ingest.load import load
from tests.standards import standard, write_all


@pytest.fixture
def loader(kb, tmp_path):
    """Loads standards given as {designation: clauses}, into files that the next call replaces."""

    def load_standards(standards):
        files = {
            f"{name.replace(' ', '').replace(':', '-').lower()}.txt": standard(
                f"{name}\n\nRules of series {name.split()[1].partition(':')[0]}", *clauses
            )
            for name, clauses in standards.items()
        }
        write_all(tmp_path, files)
        assert not load(kb, [tmp_path / name for name in files]).failed

    return load_standards
