"""Microsoft Project's XML format (MSPDI)."""

import re
from collections.abc import Sequence

from lxml import etree

from graphdb.errors import InputError
from graphdb.records.staffing import Task
from ingest.readers.grids import clean
from ingest.readers.notes import counted
from ingest.readers.numerals import whole_number
from ingest.tasks.drafts import Draft, Link
from ingest.tasks.effort import HOURS_A_DAY

DURATION = re.compile(r"PT(\d+)H(\d+)M(\d+(?:\.\d+)?)S")


def read_msproject(name: str, data: bytes) -> Draft:
    """A task for each row of real work, with its UID as id, since the row numbers shift.

    A link to or from a summary stands for every task under it. All four link types count.
    """
    project = _parse(name, data)
    rows = [row for row in project.iterfind("{*}Tasks/{*}Task") if _field(row, "IsNull") != "1"]
    day = whole_number(_field(project, "MinutesPerDay")) or HOURS_A_DAY * 60
    leaves = _leaves(rows)
    tasks, links = [], []
    for row in rows:
        uid = _field(row, "UID")
        place = f"{name}, task {_field(row, 'ID') or uid}"
        if _is_work(row):
            tasks.append((_task(row, day), place))
        for link in row.iterfind("{*}PredecessorLink"):
            before = _field(link, "PredecessorUID")
            if before and _field(link, "CrossProject") != "1":
                others = leaves.get(before, [before])  # an unknown one is reported later
                links += [Link(task, other, place) for task in leaves[uid] for other in others]
    skipped = len(rows) - len(tasks)
    note = f"{name}: skipped {counted(skipped, 'summary, inactive or external row')}"
    return Draft(tuple(tasks), tuple(links), notes=(note,) if skipped else ())


def _parse(name: str, data: bytes) -> etree._Element:
    parser = etree.XMLParser(resolve_entities=False, no_network=True)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise InputError(
            f"{name}, line {error.lineno}: the XML is damaged. Save it again."
        ) from None
    if etree.QName(root).localname != "Project":
        raise InputError(f"{name} is not a Microsoft Project file. In Project, save it as XML.")
    return root


def _field(element: etree._Element, tag: str) -> str:
    return clean(element.findtext(f"{{*}}{tag}", ""))


def _is_work(row: etree._Element) -> bool:
    is_other = "1" in (_field(row, "Summary"), _field(row, "ExternalTask"))
    return not is_other and _field(row, "Active") != "0" and _field(row, "UID") not in ("", "0")


def _leaves(rows: Sequence[etree._Element]) -> dict[str, list[str]]:
    """For each row, the tasks that it stands for. The outline level alone gives the nesting."""
    leaves: dict[str, list[str]] = {}
    above: list[tuple[int, str]] = []
    for row in rows:
        uid, level = _field(row, "UID"), whole_number(_field(row, "OutlineLevel"), 1)
        above = [*(entry for entry in above if entry[0] < level), (level, uid)]
        leaves[uid] = []
        if _is_work(row):
            for _, holder in above:
                leaves[holder].append(uid)
        if _field(row, "Summary") != "1":
            above.pop()
    return leaves


def _task(row: etree._Element, minutes_a_day: int) -> Task:
    """The effort is the work or, where nobody is assigned yet and that is 0, the duration."""
    spans = (DURATION.fullmatch(_field(row, tag)) for tag in ("Work", "Duration"))
    minutes = [float(s[1]) * 60 + float(s[2]) + float(s[3]) / 60 for s in spans if s]
    effort = next(filter(None, minutes), 0.0) / minutes_a_day if minutes else 1.0
    uid = _field(row, "UID")
    return Task(uid, _field(row, "Name") or uid, effort=effort, description=_field(row, "Notes"))
