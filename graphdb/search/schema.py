"""The public part of the graph, for those who write Cypher against it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Element:
    """A node label or a relationship pattern."""

    name: str  # the label or the type
    pattern: str
    properties: tuple[str, ...]
    meaning: str


@dataclass(frozen=True, slots=True)
class Schema:
    """What users may rely on. Other labels and properties are normgraph's own bookkeeping."""

    nodes: tuple[Element, ...]
    relationships: tuple[Element, ...]


_NODES = {
    "Doc": (
        "id title designation edition date status language source sha256 clauses",
        "A loaded document",
    ),
    "Item": ("id doc number title text kind position page", "A clause"),
    "Topic": ("id name description aliases", "A subject of clauses, tasks and skills"),
    "Reference": ("id designation edition clause", "What a clause cites, held or not"),
    "Project": ("id name", "A graph of tasks"),
    "Task": ("id project name description effort", "A piece of a project's work"),
    "Designer": ("id name aliases capacity", "A person"),
    "Team": ("id name", "A group of designers"),
    "Decision": (
        "id kind target doc text_hash value by at note",
        "A person's label, rejection, correction, sign-off or assignment",
    ),
}

_RELATIONSHIPS = (
    ("Doc", "HAS_ITEM", "Item", "weight", "The clause's share of the document"),
    ("Doc", "SIMILAR_DOC", "Doc", "weight distance", "One of the nearest documents"),
    ("Item", "SIMILAR_ITEM", "Item", "weight distance", "One of the nearest clauses"),
    ("Topic", "SIMILAR_TOPIC", "Topic", "weight distance", "One of the nearest topics"),
    ("Item", "ABOUT", "Topic", "weight confirmed", "A label, confirmed or suggested"),
    ("Doc", "COVERS", "Topic", "weight confirmed", "A label, confirmed or suggested"),
    ("Item", "PART_OF", "Item", "", "The parent clause"),
    ("Topic", "PART_OF", "Topic", "", "The parent topic"),
    ("Item", "REVISES", "Item", "weight", "The same clause in the edition before"),
    ("Item", "REFERS_TO", "Reference", "quote", "A citation as it is written"),
    ("Reference", "RESOLVES_TO", "Doc|Item", "", "What is cited, if it is held"),
    ("Item", "CITES", "Doc|Item", "", "A citation of something that is held"),
    ("Doc", "SUPERSEDES", "Doc", "", "The document that it replaces"),
    ("Doc", "AMENDS", "Doc", "", "The document that it changes"),
    ("Project", "HAS_TASK", "Task", "", "A task of the project"),
    ("Project", "APPLIES", "Doc", "", "A standard that the project works to"),
    ("Task", "DEPENDS_ON", "Task", "", "A task that must come first"),
    ("Task", "NEEDS", "Topic", "weight confirmed", "A skill that the task calls for"),
    ("Designer", "MEMBER_OF", "Team", "", "Membership"),
    ("Designer", "WORKS_WITH", "Designer", "weight count source", "A tie; ignore its direction"),
    ("Designer", "SKILLED_IN", "Topic", "weight", "A skill"),
    ("Designer", "ASSIGNED_TO", "Task", "", "Who does the task"),
)

# These hold text, though it often looks like a number.
TEXT_PROPERTIES = frozenset(
    {"id", "doc", "number", "clause", "edition", "designation", "date", "name", "title", "text"}
)


def describe_schema() -> Schema:
    """The labels and relationships, with their properties and meanings."""
    return Schema(
        tuple(
            Element(label, f"(:{label})", tuple(properties.split()), meaning)
            for label, (properties, meaning) in _NODES.items()
        ),
        tuple(
            Element(type_, f"(:{start})-[:{type_}]->(:{end})", tuple(properties.split()), meaning)
            for start, type_, end, properties, meaning in _RELATIONSHIPS
        ),
    )
