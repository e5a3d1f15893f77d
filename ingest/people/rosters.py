"""Tables with a row for a person: skills, capacities, names and teams."""

from collections import defaultdict
from dataclasses import replace

from ingest.people.edges import TEAM_ALIASES, team_of
from ingest.people.findings import Circle, Findings, Person
from ingest.readers.cell_numbers import BLANKS, mark_value, whole
from ingest.readers.table import Layout, Row, Table, unread_note

ALIASES = {
    "name": ("full name", "designer", "person", "employee", "member", "engineer", "姓名", "设计师"),
    "id": (
        "designer id",
        "person id",
        "employee id",
        "user id",
        "designer",
        "person",
        "工号",
        "编号",
    ),
    "email": ("mail", "email address", "邮箱"),
    "skills": ("skill", "topics", "topic", "expertise", "competence", "技能"),
    "level": ("weight", "skill level", "proficiency", "rating", "等级", "水平"),
    "capacity": ("availability", "fte"),
    "team": TEAM_ALIASES,
}
DETAILS = ("skills", "level", "capacity", "team")
ROSTERS = (
    Layout(("name",), ("id", "email", *DETAILS), ALIASES),
    Layout(("id",), ("email", *DETAILS), ALIASES),
    Layout(("email",), DETAILS, ALIASES),
)
LEVELS = {
    "none": "0",
    "beginner": "1",
    "basic": "1",
    "intermediate": "2",
    "advanced": "3",
    "expert": "4",
}
HIGHEST_GRADE = 10  # a column with larger numbers holds ages or phone numbers, not skills


def read_roster(path: str, table: Table) -> Findings:
    """A person for each row. Skills stand in one column, or each heads a column of its own."""
    graded = {} if "skills" in table.columns else _skill_columns(table)
    skills = _graded_skills(table, graded) if graded else _listed_skills(table)
    top = max([1.0, *(level for levels in skills for level in levels.values())])
    has_skills = bool(graded) or "skills" in table.columns
    people = []
    teams: dict[str, dict[str, None]] = defaultdict(dict)
    for row, levels, capacity in zip(table.rows, skills, _capacities(table), strict=True):
        weights = {name: level / top for name, level in levels.items() if level}
        person = replace(_person(row), capacity=capacity, skills=weights if has_skills else None)
        people.append(person)
        teams[team_of(row)][person.id] = None
    circles = tuple(
        Circle(team or None, team, tuple(members), roster=True) for team, members in teams.items()
    )
    read = replace(
        table, columns={**table.columns, "skills": (*table.columns.get("skills", ()), *graded)}
    )
    return Findings(path, tuple(people), circles, (*table.notes, *unread_note(read)))


def _person(row: Row) -> Person:
    given, name, address = whole(row.text("id")), row.text("name"), row.text("email").lower()
    if given or address:
        return Person(given or address, name, (address,) if given and address else ())
    if not name:
        raise row.error("it names nobody. Fill in the person, or delete the row.")
    return Person(whole(name), place=row.place)


def _capacities(table: Table) -> list[float | None]:
    capacities = []
    amounts = table.numbers("capacity", lambda text: text.removesuffix("%").strip())
    for row, amount in zip(table.rows, amounts, strict=True):
        if amount is not None and amount < 0:
            raise row.error(f"the capacity {row.text('capacity')} is negative.")
        capacities.append(amount / 100 if amount and row.text("capacity").endswith("%") else amount)
    return capacities


def _listed_skills(table: Table) -> list[dict[str, float]]:
    skills = []
    levels = table.numbers("level", lambda text: LEVELS.get(text.casefold(), text))
    for row, level in zip(table.rows, levels, strict=True):
        if level is not None and level < 0:
            raise row.error(f"the level {row.text('level')} is negative.")
        names = (name for name in row.values("skills") if name.casefold() not in BLANKS)
        skills.append(dict.fromkeys(names, 1.0 if level is None else level))
    return skills


def _grade(row: Row, position: int) -> float | None:
    text = str(row.cells[position]) if position < len(row.cells) else ""
    grade = mark_value(LEVELS.get(text.casefold(), text))
    return grade if grade is not None and 0 <= grade <= HIGHEST_GRADE else None


def _skill_columns(table: Table) -> dict[int, str]:
    """The other columns that hold nothing but ticks and grades."""
    grades = {p: [_grade(row, p) for row in table.rows] for p in table.unread()}
    return {
        p: table.header[p] for p, column in grades.items() if None not in column and any(column)
    }


def _graded_skills(table: Table, columns: dict[int, str]) -> list[dict[str, float]]:
    return [{name: _grade(row, p) or 0.0 for p, name in columns.items()} for row in table.rows]
