"""Choices among stored things. The user sees names, and the address holds ids."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

import streamlit as st

from graphdb.store.base import KnowledgeBase
from graphdb.store.overview import doc_names, documents_state
from graphdb.store.projects import list_projects
from graphdb.store.topics import list_topics
from ui.app.widgets.addresses import go

Id = TypeVar("Id", bound=str)

MOST_OPTIONS = 5000  # the browser is sent them all at every click, and 50,000 take a second
NARROWED = 500


def doc_choices(kb: KnowledgeBase) -> dict[str, str]:
    """A name for each document's id. Most pages need it, so it is kept until documents change."""
    state = documents_state(kb)
    return _doc_choices(kb, state) if state else _doc_choices.__wrapped__(kb, state)


@lru_cache(1)
def _doc_choices(kb: KnowledgeBase, state: str | None) -> dict[str, str]:
    return told_apart(
        {d.id: d.label if d.title == d.label else f"{d.label} · {d.title}" for d in doc_names(kb)}
    )


def topic_choices(kb: KnowledgeBase) -> dict[str, str]:
    """A name for each topic's id, in the order of the names."""
    return {t.id: t.name for t in sorted(list_topics(kb), key=lambda t: t.name.casefold())}


def project_choices(kb: KnowledgeBase) -> dict[str, str]:
    """A name for each project's id."""
    return told_apart({project.id: project.name for project in list_projects(kb)})


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """The names, with the id added to any that two share: Streamlit tells options by name."""
    uses = Counter(names.values())
    return {id_: name if uses[name] == 1 else f"{name} ({id_})" for id_, name in names.items()}


def choose(label: str, names: Mapping[str, str], **options: Any) -> str | None:
    """A choice that no address holds. None until the user makes one."""
    options = {"index": None, "filter_mode": "contains"} | options
    with _offering(label, names, options) as ids:
        chosen: str | None = st.selectbox(label, ids, format_func=names.__getitem__, **options)
    return chosen


def choose_many(label: str, names: Mapping[str, str], **options: Any) -> list[str]:
    """As :func:`choose`, for any number of ids."""
    options = {"filter_mode": "contains", "select_all": False, **options}
    with _offering(label, names, options) as ids:
        chosen: list[str] = st.multiselect(label, ids, format_func=names.__getitem__, **options)
    return chosen


@contextmanager
def _offering(label: str, names: Mapping[str, str], options: dict[str, Any]) -> Iterator[list[str]]:
    """All the ids. Of too many: those chosen, and the first that fit a box beside the list."""
    if len(names) <= MOST_OPTIONS:
        yield list(names)
        return
    default = options.get("default", [])
    if options.get("index") is not None:
        default, options["index"] = [list(names)[options["index"]]], 0
    key = options.setdefault("key", f"{label} {default}")  # so the choice outlasts the options
    held = st.session_state.get(key) or []
    chosen = [*default, *([held] if isinstance(held, str) else held)]
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        typed = st.text_input(
            f"Narrow the list: {label}",
            key=f"narrow-{key}",
            type="search",
            live=True,
            placeholder=f"Find in {len(names):,}",
            label_visibility="collapsed",
            width=170,
        )
        words = typed.casefold().split()
        fitting = (id_ for id_, name in names.items() if has_words(name, words))
        yield [*dict.fromkeys([*filter(names.__contains__, chosen), *islice(fitting, NARROWED)])]


def has_words(text: str, words: Sequence[str]) -> bool:
    """Whether a text holds each of these folded words."""
    return all(map(text.casefold().__contains__, words))


def pick(
    label: str,
    parameter: str,
    names: Mapping[str, str],
    default: str | None = None,
    resets: Sequence[str] = ("page",),
    **options: Any,
) -> str | None:
    """The id in a parameter of the address, with a list to change it from."""
    chosen = st.query_params.get(parameter, default)
    chosen = chosen if chosen in names else default
    index = None if default is None else 0  # only a list with no default can be cleared
    choose(label, names, index=index, **_following(parameter, chosen, resets), **options)
    return chosen


def pick_project(kb: KnowledgeBase, **options: Any) -> str | None:
    """A project to narrow the page to, if there are any."""
    names = project_choices(kb)
    options = {"placeholder": "Any project", "width": 200, **options}
    return pick("Project", "project", names, **options) if names else None


def switch(label: str, parameter: str, names: Mapping[Id, str], default: Id | None = None) -> Id:
    """As :func:`pick`, among a few of our own words, which all stay in view."""
    wanted = st.query_params.get(parameter)
    chosen = next((id_ for id_ in names if id_ == wanted), default or next(iter(names)))
    st.segmented_control(
        label,
        list(names),
        format_func=names.__getitem__,
        required=True,
        label_visibility="collapsed",
        **_following(parameter, chosen, ("page",)),
    )
    return chosen


def pick_many(label: str, parameter: str, names: Mapping[str, str], **options: Any) -> list[str]:
    """As :func:`pick`, for any number of ids."""
    chosen = [id_ for id_ in dict.fromkeys(st.query_params.get_all(parameter)) if id_ in names]
    choose_many(label, names, **_following(parameter, chosen, ("page",)), **options)
    return chosen


def _following(parameter: str, chosen: object, resets: Sequence[str]) -> dict[str, Any]:
    """The arguments that make a widget show a parameter, and write to it."""
    key = f"pick-{parameter}"
    st.session_state[key] = chosen
    return {
        "key": key,
        "on_change": lambda: go(**dict.fromkeys(resets) | {parameter: st.session_state[key]}),
    }
