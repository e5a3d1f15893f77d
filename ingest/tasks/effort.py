"""A column of efforts. Where it states a unit, they become working days."""

import re

from ingest.readers.table import Table

HOURS_A_DAY = 8
DAYS = {
    r"h|hrs?|hours?|小时|工时": 1 / HOURS_A_DAY,
    r"d|days?|天|人天|日|工作日": 1.0,
    r"w|wks?|weeks?|周": 5.0,
    r"mons?|months?|月": 20.0,
}
# Microsoft Project puts a question mark after an estimate.
CELL_UNIT = re.compile(rf"(?<=\d)\s*({'|'.join(DAYS)})\??$", re.IGNORECASE)
HEADER_UNIT = re.compile(rf"\b({'|'.join(DAYS)})\W*$", re.IGNORECASE)


def efforts(table: Table, column: str = "effort", bare_unit: float | None = None) -> list[float]:
    """Each row's effort, 1 where it has none. ``bare_unit`` is the days in a bare number."""
    if bare_unit is None:
        header = "".join(table.header[position] for position in table.columns.get(column, ()))
        bare_unit = _days(HEADER_UNIT.search(header), 1.0)
    values = []
    amounts = table.numbers(column, lambda text: CELL_UNIT.sub("", text))
    for row, amount in zip(table.rows, amounts, strict=True):
        if amount is not None and amount < 0:
            raise row.error(f"the effort {row.text(column)} is negative.")
        unit = _days(CELL_UNIT.search(row.text(column)), bare_unit)
        values.append(1.0 if amount is None else amount * unit)
    return values


def _days(unit: re.Match[str] | None, otherwise: float) -> float:
    if not unit:
        return otherwise
    return next(days for names, days in DAYS.items() if re.fullmatch(names, unit[1], re.IGNORECASE))
