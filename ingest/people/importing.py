"""Put designers, teams, ties and skills into the store. Nothing is written until all is checked."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from graphdb.errors import InputError
from graphdb.records.staffing import Membership, Profile, loose
from graphdb.store.assignments import derive_assignments
from graphdb.store.base import KnowledgeBase
from graphdb.store.designers import delete_unmentioned, read_profiles, replace_ties, write_profiles
from graphdb.store.identities import erasures, merged_ids
from graphdb.store.people_files import without_source
from graphdb.store.skills import derive_skills
from graphdb.store.staffing_revision import staffing_change
from graphdb.store.teams import delete_teams, read_memberships, write_teams
from graphdb.store.topics import topic_names
from ingest.people.directory import Directory
from ingest.people.findings import Circle, Findings, Inclusions
from ingest.people.grouping import Grouping, group, renamed
from ingest.people.reading import is_people_file, read_people
from ingest.people.wechat import ME
from ingest.readers.notes import counted, some
from ingest.sources.walk import walk_or_fail
from ingest.tasks.needs import nearest_topics

BY_DEFAULT = Inclusions()


@dataclass(frozen=True, slots=True)
class ImportedTeam:
    """A team, and the ties that came with it."""

    id: str
    name: str
    members: int
    ties: int
    working_ties: int
    replaced: bool


@dataclass(frozen=True, slots=True)
class PeopleReport:
    """What was stored."""

    designers: int
    ties: int
    working_ties: int
    teams: tuple[ImportedTeam, ...]
    removed_teams: tuple[str, ...]  # their file no longer holds them
    unmatched_skills: Mapping[str, tuple[str, ...]]  # each with the nearest Topics' names
    notes: tuple[str, ...]


def import_designers(
    kb: KnowledgeBase,
    paths: Sequence[Path],
    team: str | None = None,
    include: Inclusions = BY_DEFAULT,
    me: str | None = None,
) -> PeopleReport:
    """Import edge lists, skill tables, chats and mail, replacing what they gave before.

    ``me`` is the designer who exported a WeChat chat, which does not name them.
    """
    files = list(read_people(walk_or_fail(paths, is_people_file), include))
    notes = [note for file in files for note in file.notes]
    if not any(file.people for file in files):
        raise InputError(" ".join(["There are no people to import.", *(f"{n}." for n in notes)]))
    team = team and team.strip()
    with staffing_change(kb) as tx:
        before = read_profiles(tx)
        reread = set() if team else {file.path for file in files}
        directory = Directory(_forgetting(before, reread), merged_ids(tx), erasures(tx))
        circles, admitted = _admit(files, directory, me, notes)
        stored = {old.id: old for old in read_memberships(tx)}
        grouping = group(circles, stored, team)
        for path, designers in grouping.outside_teams.items():
            for designer in designers:
                directory.add_source(designer, path)
        write_profiles(
            tx, [one for one in directory.profiles.values() if one != before.get(one.id)]
        )
        delete_teams(tx, grouping.gone)
        write_teams(tx, [one for one in grouping.teams if one != stored.get(one.id)])
        replace_ties(tx, grouping.ties)
        derive_skills(tx)
        derive_assignments(tx)
        delete_unmentioned(tx)
    new = (one for one in sorted(admitted - before.keys()) if len(directory.namesakes(one)) > 1)
    if shared := list(dict.fromkeys(directory.profiles[one].name for one in new)):
        notes.append(f"Kept apart, though of one name (merge them if need be): {some(shared)}")
    ties = [tie for own in grouping.ties.values() for tie in own]
    return PeopleReport(
        len(admitted),
        len(ties),
        sum(tie.working for tie in ties),
        tuple(_summary(one, grouping, stored) for one in grouping.teams),
        tuple(grouping.gone),
        _unmatched_skills(kb, files),
        tuple(notes),
    )


def _forgetting(profiles: Mapping[str, Profile], paths: set[str]) -> dict[str, Profile]:
    kept = dict(profiles)
    for one in profiles.values():
        for path in paths.intersection(one.sources):
            kept[one.id] = without_source(kept[one.id], path)
    return kept


def _admit(
    files: Sequence[Findings], directory: Directory, me: str | None, notes: list[str]
) -> tuple[dict[str, list[Circle]], set[str]]:
    """Each file's circles in designers' ids, and those ids."""
    ids: list[dict[str, str | None]] = [{} for _ in files]
    people = [(own, file, one) for own, file in zip(ids, files, strict=True) for one in file.people]
    # People with ids go first, so that another file of this import can refer to them by name.
    for own, file, person in sorted(people, key=lambda entry: bool(entry[2].place)):
        stated = replace(person, id=me, place="--me") if me and person.id == ME else person
        own[person.id] = designer = directory.admit(stated, file.path)
        if designer and person.skills is not None:
            directory.add_source(designer, file.path)
    circles: dict[str, list[Circle]] = defaultdict(list)
    for own, file in zip(ids, files, strict=True):
        circles[file.path] += [renamed(circle, own) for circle in file.circles]
    if erased := {person for own in ids for person in own if own[person] is None}:
        notes.append(f"Left out {counted(len(erased), 'erased designer')}")
    return circles, {designer for own in ids for designer in own.values() if designer}


def _summary(
    team: Membership, grouping: Grouping, stored: Mapping[str, Membership]
) -> ImportedTeam:
    ties = grouping.ties.get(team.id, [])
    working = sum(tie.working for tie in ties)
    return ImportedTeam(
        team.id, team.name, len(team.members), len(ties), working, team.id in stored
    )


def _unmatched_skills(kb: KnowledgeBase, files: Iterable[Findings]) -> dict[str, tuple[str, ...]]:
    topics = topic_names(kb)
    stated = {loose(s): s for file in files for one in file.people for s in one.skills or ()}
    unmatched = [skill for skill in stated.values() if not topics.get(skill)]
    return {
        skill: tuple(topic.name for topic, _ in nearest)
        for skill, nearest in zip(unmatched, nearest_topics(kb, unmatched), strict=True)
    }
