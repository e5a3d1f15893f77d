"""Read the text data sets, which are in BEIR's layout."""

import csv
import json
from pathlib import Path
from typing import Any


def read_jsonl(path: Path) -> list[dict[str, Any]]:
    """The rows of a JSON Lines file."""
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def read_judgements(path: Path) -> dict[str, dict[str, int]]:
    """For each query or source clause, the gain of each right answer."""
    judgements: dict[str, dict[str, int]] = {}
    with path.open(encoding="utf-8") as lines:
        for query, answer, *gain in list(csv.reader(lines, delimiter="\t"))[1:]:
            judgements.setdefault(query, {})[answer] = int(gain[0]) if gain else 1
    return judgements
