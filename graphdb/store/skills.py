"""SKILLED_IN, derived from the skills that designers' files state and the Topics of those names."""

from graphdb.store.base import KnowledgeBase
from graphdb.store.staffing_revision import StaffingChange, staffing_change
from graphdb.store.topics import topic_names


def link_skills(kb: KnowledgeBase) -> None:
    """Call this after Topics or their names have changed."""
    with staffing_change(kb) as tx:
        derive_skills(tx)


def derive_skills(tx: StaffingChange) -> None:
    """Bring SKILLED_IN in line with the stated skills, writing only where it differs."""
    topics = topic_names(tx.kb)
    [row] = tx.read("skills/stated")
    changed = []
    for designer, names, weights, linked in row["designers"]:
        skills: dict[str, float] = {}
        for name, weight in zip(names, weights, strict=True):
            if topic := topics.get(name):
                skills[topic.id] = max(weight, skills.get(topic.id, 0.0))
        if skills != dict(linked):
            changed.append({"id": designer, "skills": list(skills.items())})
    tx.write_rows("skills/link", changed)
