"""Labels: what people decided on clauses and documents, and what is suggested for the rest."""

from dataclasses import dataclass

from graphdb.errors import InputError

Verdicts = dict[str, dict[str, bool]]
"""For a clause or document, whether it is about each topic that was decided on. All by id."""

Weights = dict[str, dict[str, float]]
"""For a clause, document or topic, the weight of its edge to each topic. All by id."""

# θ, by scorer. Eq. 8 divides by all neighbours: one labelled document among twenty gives 0.025.
THRESHOLDS = {"learned": 0.1, "paper": 0.02}
BERT_CHOICES = ("auto", "on", "off")


@dataclass(frozen=True, slots=True)
class Scoring:
    """How suggestions are made, and the least weight θ at which one becomes an edge."""

    scorer: str = "learned"
    threshold: float = THRESHOLDS["learned"]
    bert: str = "auto"  # the Chinese BERT: not used, until labels call for it and turn it "on"

    def __post_init__(self) -> None:
        if self.scorer not in THRESHOLDS:
            raise InputError(f"There is no scorer {self.scorer!r}. Choose learned or paper.")
        if not 0 <= self.threshold <= 1:
            raise InputError(f"The threshold must be from 0 to 1, not {self.threshold}.")
        if self.bert not in BERT_CHOICES:
            raise InputError(f"BERT can be auto, on or off, not {self.bert!r}.")

    @property
    def uses_bert(self) -> bool:
        """Whether suggestions rest on the Chinese BERT."""
        return self.scorer == "learned" and self.bert == "on"

    @property
    def awaits_bert(self) -> bool:
        """Whether labels that call for the Chinese BERT would turn it on."""
        return self.scorer == "learned" and self.bert == "auto"


@dataclass(frozen=True, slots=True)
class Similarity:
    """An edge to a labelled neighbour: one term of Eq. 8."""

    source: str
    neighbour: str
    weight: float
    neighbours: int  # how many the source has in all


@dataclass(frozen=True, slots=True)
class Evidence:
    """Why a topic is suggested."""

    neighbours: tuple[Similarity, ...] = ()  # those that are confirmed for it, nearest first
    example: str | None = None  # the most similar of all that are confirmed for it
    words: tuple[str, ...] = ()  # of the topic's own text
    revises: str | None = None  # the clause of an earlier edition that is confirmed for it


@dataclass(frozen=True, slots=True)
class Label:
    """An ABOUT or COVERS edge, or one that a question proposes."""

    target: str  # the id of the Item or Doc
    title: str
    topic: str
    weight: float
    confirmed: bool
    evidence: Evidence | None = None
    opening: str = ""  # of a clause in a topic's report, since many have no telling title


@dataclass(frozen=True, slots=True)
class Usage:
    """How many clauses and documents have an edge to a topic itself."""

    confirmed_clauses: int = 0
    suggested_clauses: int = 0
    confirmed_docs: int = 0
    suggested_docs: int = 0
