"""Every statement that takes many rows does work in proportion to its input."""

import pytest

import cypher

NAMES = sorted(
    path.relative_to(cypher.ROOT).with_suffix("").as_posix()
    for folder in ("read", "write")
    for path in (cypher.ROOT / folder).rglob("*.cypher")
)
TAKE_MANY_ROWS = [name for name in NAMES if "UNWIND $" in cypher.statement(name)]


def plan_of(kb, statement):
    with kb.graph.session() as session:
        return session.run(f"CYPHER 5 EXPLAIN {statement}").consume().plan


def scans_for_each_row(plan, repeated=False):
    """The scans that stand on the side of an operator that runs once for every incoming row."""
    operator = plan["operatorType"].partition("@")[0]
    if repeated and "Scan" in operator:
        yield f"{operator} {plan['args'].get('Details')}"
    for side, child in enumerate(plan.get("children", ())):
        loops = side == 1 and ("Apply" in operator or "Foreach" in operator)
        after_unwind = loops and "'Unwind" in str(plan["children"][0])
        yield from scans_for_each_row(child, repeated or after_unwind)


@pytest.mark.parametrize("name", TAKE_MANY_ROWS)
def test_no_statement_scans_the_store_for_each_row(kb, name):
    """A first load runs on plans that were made for an empty store, where a scan looks free."""
    assert list(scans_for_each_row(plan_of(kb, cypher.statement(name)))) == []


def test_such_a_scan_would_be_noticed(kb):
    scanning = "UNWIND $rows AS row CALL (row) { MATCH (i:Item {title: row}) SET i.seen = true }"
    assert list(scans_for_each_row(plan_of(kb, scanning)))
