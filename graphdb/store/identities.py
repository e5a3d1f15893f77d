"""Remove, erase and merge designers. Erasures and merges are Decisions, which imports obey."""

import hashlib
import uuid
from dataclasses import replace

from graphdb.errors import InputError, NotFoundError
from graphdb.records.decisions import Decision
from graphdb.records.staffing import Profile, loose
from graphdb.store.assignments import assign, decided_owners
from graphdb.store.base import KnowledgeBase
from graphdb.store.decisions import append_decisions, read_decisions
from graphdb.store.designers import find_designer, read_profiles, write_profiles
from graphdb.store.graph import Transaction
from graphdb.store.skills import derive_skills
from graphdb.store.staffing_revision import staffing_change

ERASURE, MERGE = "erasure", "merge"
LIFTED = ""


def remove_designer(kb: KnowledgeBase, name: str) -> str:
    """Remove a designer and give their id. The next import that names them brings them back."""
    designer = find_designer(kb, name)
    with staffing_change(kb) as tx:
        tx.write("designers/delete", id=designer.id)
    return designer.id


def erase_designer(kb: KnowledgeBase, name: str) -> str:
    """Remove a designer for good, from the decisions too. Only digests of their ids remain."""
    designer = find_designer(kb, name)
    with staffing_change(kb) as tx:
        merged = [old for old, kept in merged_ids(tx).items() if kept == designer.id]
        ids = [designer.id, *designer.aliases, *merged]
        digests = sorted({fingerprint(text) for text in (*ids, designer.name)})
        erasure = uuid.uuid4().hex  # shared, so that any one of the ids can lift them all
        tx.write("designers/delete", id=designer.id)
        tx.write("designers/forget", ids=ids)
        append_decisions(tx, [Decision(ERASURE, digest, erasure) for digest in digests])
    return designer.id


def readmit_designer(kb: KnowledgeBase, name: str) -> None:
    """Let imports bring back the erased person who had this id, alias or name."""
    with staffing_change(kb) as tx:
        erased = erasures(tx)
        if not (erasure := erased.get(fingerprint(name))):
            raise NotFoundError(f"Nobody with the id or name {name!r} is erased.")
        digests = [digest for digest in erased if erased[digest] == erasure]
        append_decisions(tx, [Decision(ERASURE, digest, LIFTED) for digest in digests])


def merge_designers(kb: KnowledgeBase, keep: str, other: str) -> str:
    """Make two records one, under the first's id, which is returned. Later imports follow suit."""
    kept_id, dropped_id = find_designer(kb, keep).id, find_designer(kb, other).id
    if kept_id == dropped_id:
        raise InputError(f"{keep!r} and {other!r} are one record already.")
    with staffing_change(kb) as tx:
        profiles = read_profiles(tx)
        kept, dropped = profiles[kept_id], profiles[dropped_id]
        tx.write("designers/merge", kept=kept.id, dropped=dropped.id)
        write_profiles(tx, [_as_one(kept, dropped)])
        append_decisions(
            tx, [Decision(MERGE, kept.id, one) for one in (dropped.id, *dropped.aliases)]
        )
        assign(tx, {task: kept.id for task, one in decided_owners(tx).items() if one == dropped.id})
        derive_skills(tx)
    return kept.id


def fingerprint(text: str) -> str:
    """What an erasure keeps of an id or a name: enough to know it again."""
    return hashlib.sha256(loose(text).encode(errors="replace")).hexdigest()


def erasures(tx: Transaction) -> dict[str, str]:
    """Each fingerprint that is erased, with the erasure that it belongs to."""
    latest = {decision.target: decision.value for decision in read_decisions(tx, ERASURE)}
    return {digest: erasure for digest, erasure in latest.items() if erasure != LIFTED}


def merged_ids(tx: Transaction) -> dict[str, str]:
    """For each id that was merged away, the id that stands for it now."""
    return {decision.value: decision.target for decision in read_decisions(tx, MERGE)}


def _as_one(kept: Profile, dropped: Profile) -> Profile:
    skills = {
        name: max(kept.skills.get(name, 0.0), dropped.skills.get(name, 0.0))
        for name in (*kept.skills, *dropped.skills)
    }
    return replace(
        kept,
        name=dropped.name if kept.name == kept.id and dropped.name != dropped.id else kept.name,
        aliases=tuple(dict.fromkeys((*kept.aliases, dropped.id, *dropped.aliases))),
        capacity=dropped.capacity if kept.capacity == 1 else kept.capacity,
        skills=skills,
        skill_source=kept.skill_source or dropped.skill_source,
        sources=tuple(sorted({*kept.sources, *dropped.sources})),
    )
