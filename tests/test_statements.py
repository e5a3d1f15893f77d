"""Every statement is used, is valid, and does work in proportion to its input."""

from pathlib import Path

import pytest

import cypher

ROOT = Path(__file__).parent.parent
NAMES = sorted(
    path.relative_to(cypher.ROOT).with_suffix("").as_posix()
    for folder in ("read", "write")
    for path in (cypher.ROOT / folder).rglob("*.cypher")
)
TAKE_MANY_ROWS = [name for name in NAMES if "UNWIND $" in cypher.statement(name)]


def scans_for_each_row(plan, repeated=False):
    """The scans that stand on the side of an Apply that runs once for every incoming row."""
    operator = plan["operatorType"].partition("@")[0]
    if repeated and "Scan" in operator:
        yield f"{operator} {plan['args'].get('Details')}"
    for side, child in enumerate(plan.get("children", ())):
        after_unwind = side == 1 and "Apply" in operator and "'Unwind" in str(plan["children"][0])
        yield from scans_for_each_row(child, repeated or after_unwind)


@pytest.mark.parametrize("name", TAKE_MANY_ROWS)
def test_no_statement_scans_the_store_for_each_row(kb, name):
    """A first load runs on plans that were made for an empty store, where a scan looks free."""
    with kb.graph.session() as session:
        plan = session.run(f"CYPHER 5 EXPLAIN {cypher.statement(name)}").consume().plan
    assert list(scans_for_each_row(plan)) == []
