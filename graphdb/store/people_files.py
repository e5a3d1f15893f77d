"""The files that designers came from, apart from teams: whole networks, skill tables, rosters."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import PurePath

from graphdb.records.staffing import Profile
from graphdb.store.base import KnowledgeBase
from graphdb.store.designers import delete_unmentioned, read_profiles, replace_ties, write_profiles
from graphdb.store.naming import the_one
from graphdb.store.skills import derive_skills
from graphdb.store.staffing_revision import staffing_change


@dataclass(frozen=True, slots=True)
class PeopleFile:
    """A file, and how much of the store it accounts for."""

    path: str
    designers: int
    ties: int


def list_people_files(kb: KnowledgeBase) -> list[PeopleFile]:
    """The files by path."""
    people = Counter(path for one in read_profiles(kb.graph).values() for path in one.sources)
    ties = {row["source"]: row["ties"] for row in kb.graph.read("designers/networks")}
    return [PeopleFile(path, people[path], ties.get(path, 0)) for path in sorted(people)]


def remove_people_file(kb: KnowledgeBase, name: str) -> str:
    """Take back a file's ties and skills, and people who appear nowhere else. Gives its path."""
    names = {file.path: [PurePath(file.path).name] for file in list_people_files(kb)}
    path = the_one("source", name, names)
    with staffing_change(kb) as tx:
        profiles = read_profiles(tx).values()
        write_profiles(tx, [without_source(one, path) for one in profiles if path in one.sources])
        replace_ties(tx, {path: ()})
        derive_skills(tx)
        delete_unmentioned(tx)
    return path


def without_source(profile: Profile, path: str) -> Profile:
    """The profile without what this file stated."""
    if profile.skill_source == path:
        profile = replace(profile, skills={}, skill_source=None)
    return replace(profile, sources=tuple(other for other in profile.sources if other != path))
