"""Which designer each person in a file is. A name is never a key, only a way to refer to one."""

from collections import defaultdict
from collections.abc import Container, Mapping
from dataclasses import replace

from graphdb.errors import InputError
from graphdb.records.staffing import Profile, loose
from graphdb.store.identities import fingerprint
from ingest.people.findings import Person
from ingest.readers.notes import some


class Directory:
    """The stored designers, and those that an import adds."""

    def __init__(
        self, profiles: Mapping[str, Profile], merged: Mapping[str, str], erased: Container[str]
    ) -> None:
        self.profiles = dict(profiles)
        self._erased = erased
        self._by_id: dict[str, str] = {}
        self._by_name: dict[str, set[str]] = defaultdict(set)
        self._skills_read: set[str] = set()
        for profile in profiles.values():
            self._index(profile)
        self._by_id |= {loose(old): kept for old, kept in merged.items()}

    def admit(self, person: Person, path: str) -> str | None:
        """The id of the designer whom this person is or becomes; None if they were erased."""
        ids = (person.id, *person.aliases)
        designer = next((self._by_id[key] for key in map(loose, ids) if key in self._by_id), None)
        if designer is None and any(fingerprint(one) in self._erased for one in ids):
            return None
        designer = designer or self._bearer(person) or person.id
        profile = self.profiles.get(designer) or Profile(designer, designer)
        is_own_record = loose(person.id) == loose(designer) or profile.name == designer
        profile = replace(
            profile,
            name=person.name if person.name and is_own_record else profile.name,
            aliases=(*profile.aliases, *self._new_aliases(person, profile)),
            capacity=profile.capacity if person.capacity is None else person.capacity,
        )
        self.profiles[designer] = self._with_skills(profile, person.skills, path)
        self._index(profile)
        return designer

    def add_source(self, designer: str, path: str) -> None:
        """Note that a file names the designer outside any team."""
        profile = self.profiles[designer]
        self.profiles[designer] = replace(profile, sources=tuple(sorted({*profile.sources, path})))

    def namesakes(self, designer: str) -> set[str]:
        """The ids of all who have this designer's name."""
        return self._by_name[loose(self.profiles[designer].name)]

    def _index(self, profile: Profile) -> None:
        for one in (profile.id, *profile.aliases):
            self._by_id.setdefault(loose(one), profile.id)
        self._by_name[loose(profile.name)].add(profile.id)

    def _new_aliases(self, person: Person, profile: Profile) -> list[str]:
        if person.place and loose(person.id) not in self._by_id:
            return []  # it is a name, and a namesake must not become this designer
        own = {loose(one) for one in (profile.id, *profile.aliases)}
        ids = {loose(one): one for one in (person.id, *person.aliases) if loose(one) not in own}
        return [one for key, one in ids.items() if self._by_id.get(key, profile.id) == profile.id]

    def _bearer(self, person: Person) -> str | None:
        bearers = sorted(self._by_name.get(loose(person.id), ())) if person.place else []
        if len(bearers) > 1:
            raise InputError(
                f"{person.place}: {len(bearers)} designers are called {person.id!r} "
                f"({some(bearers)}). Write the id instead, or merge them if they are one person."
            )
        return bearers[0] if bearers else None

    def _with_skills(
        self, profile: Profile, skills: Mapping[str, float] | None, path: str
    ) -> Profile:
        """The rows of one import add up, and together replace the skills from before."""
        if skills is None:
            return profile
        held = dict(profile.skills) if profile.id in self._skills_read else {}
        self._skills_read.add(profile.id)
        held |= {name: max(weight, held.get(name, 0.0)) for name, weight in skills.items()}
        return replace(profile, skills=held, skill_source=path)
