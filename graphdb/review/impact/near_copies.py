"""Find the clauses that still carry the old wording of a changed one, without citing it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import Indel, LCSseq

from graphdb.records.documents import Item
from graphdb.records.impacts import Cause
from graphdb.review.boilerplate import is_boilerplate, is_formula
from graphdb.review.memory import remembered
from graphdb.store.base import KnowledgeBase
from graphdb.store.impact import lookalikes
from graphdb.store.items import read_items
from graphdb.text.sentences import sentences
from graphdb.text.terms import content_terms, pairs
from graphdb.text.tokens import tokens

ALIKE = 0.75  # the share of their terms, in order, that a text and its near-copy have in common
FEWEST_TERMS = 5  # shorter sentences recur by chance
NEAR = 0.45  # the WMD up to which a stored neighbour may be a near-copy
HITS = 30  # for each changed clause
COMMONPLACE = 20  # documents; wording that so many share is a convention, and no copy
# Lucene looks for runs of four terms. It manages this many in all in a quarter of a second.
PROBES = 1200
PROBES_A_SENTENCE = range(2, 9)
PROBES_A_QUERY = 500  # it takes 1,024 terms
MANY_CAUSES = 60  # from here the search takes long enough for its result to be kept on disk


class _Text:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def tokens(self) -> list[str]:
        return tokens(self.text)

    @cached_property
    def terms(self) -> list[str]:
        return content_terms(self.tokens)

    @cached_property
    def sentences(self) -> list["_Text"]:
        found = (_Text(text) for text in sentences(self.text) if len(text) >= FEWEST_TERMS)
        return [sentence for sentence in found if len(sentence.terms) >= FEWEST_TERMS]


def near_copies(
    kb: KnowledgeBase, causes: Sequence[Cause], excluded_docs: Collection[str]
) -> Iterator[tuple[int, Item, Item]]:
    """The place of a cause, its old clause, and a near-copy of that or of a changed sentence."""

    def search() -> list[tuple[int, str]]:
        return list(_search(kb, causes, excluded_docs))

    ends = [(c.old and c.old.id, c.new and c.new.id, c.reworded) for c in causes]
    subject = [repr(ends), *sorted(excluded_docs)]
    found = remembered(kb, "copies", subject, search) if len(causes) >= MANY_CAUSES else search()
    items = read_items(kb, {id_ for _, id_ in found})
    for place, id_ in found:
        if (clause := causes[place].old) and id_ in items:
            yield place, clause, items[id_]


def _search(
    kb: KnowledgeBase, causes: Sequence[Cause], excluded_docs: Collection[str]
) -> Iterator[tuple[int, str]]:
    heirs: dict[Item, list[int]] = defaultdict(list)  # a split clause is in several causes
    for place, cause in enumerate(causes):
        if cause.old and cause.reworded and not is_boilerplate(cause.old):
            heirs[cause.old].append(place)
    wordings = {
        places[0]: (
            old,
            _Text(old.text),
            _Text("\n".join(n.text for p in places if (n := causes[p].new))),
        )
        for old, places in heirs.items()
    }
    changed = {place: _changed(old, new) for place, (_, old, new) in wordings.items()}
    each = PROBES // max(sum(map(len, changed.values())), 1)
    each = min(max(each, PROBES_A_SENTENCE[0]), PROBES_A_SENTENCE[-1])
    queries = {wordings[place][0].id: _query(texts, each) for place, texts in changed.items()}
    found = lookalikes(kb, queries, excluded_docs, HITS, NEAR)
    items = read_items(kb, {id_ for ids in found.values() for id_ in ids})
    texts = {id_: _Text(item.text) for id_, item in items.items() if not is_boilerplate(item)}

    for place, (clause, old, new) in wordings.items():
        others = {id_: texts[id_] for id_ in found.get(clause.id, ()) if id_ in texts}
        copies = {id_ for id_, other in others.items() if _copies(other, old, [new])}
        pool = [(id_, sentence) for id_, other in others.items() for sentence in other.sentences]
        terms = [sentence.terms for _, sentence in pool]
        for sentence in changed[place]:
            alike = process.extract(
                sentence.terms,
                terms,
                scorer=Indel.normalized_similarity,
                score_cutoff=ALIKE,
                limit=None,
            )
            holders = {
                pool[n][0] for *_, n in alike if _copies(pool[n][1], sentence, new.sentences)
            }
            if len({items[id_].doc for id_ in holders}) < COMMONPLACE:
                copies |= holders
        yield from ((place, id_) for id_ in sorted(copies))


def _changed(old: _Text, new: _Text) -> list[_Text]:
    """The old sentences that the new text lacks. If it only adds to them, all of them count."""
    kept = " ".join(new.tokens)
    own = [sentence for sentence in old.sentences if not is_formula(sentence.text)]
    gone = [sentence for sentence in own if " ".join(sentence.tokens) not in kept]
    return gone or (own if old.tokens == new.tokens else [])


def _query(texts: Sequence[_Text], each: int) -> str:
    probes = []
    for text in texts:
        joined = pairs(text.terms)
        last = len(joined) - 3
        places = sorted({round(last * step / (each - 1)) for step in range(each)})
        probes += [f'(+pairs:"{joined[n]}" +pairs:"{joined[n + 2]}")' for n in places]
    return " ".join(list(dict.fromkeys(probes))[:PROBES_A_QUERY])


def _copies(text: _Text, old: _Text, successors: Sequence[_Text]) -> bool:
    """Whether a text is near the old one, and no nearer to what has replaced it."""
    if not 0.5 < len(text.text) / (len(old.text) or 1) < 2:
        return False
    if not Indel.normalized_similarity(text.terms, old.terms, score_cutoff=ALIKE):
        return False
    words = [term for term in text.terms if term.isalpha()]
    if LCSseq.similarity(words, old.terms) < FEWEST_TERMS:
        return False  # they share little more than the numbers of a citation
    distance = Indel.distance(text.tokens, old.tokens)
    return all(
        Indel.distance(text.tokens, new.tokens) >= distance
        or Indel.normalized_similarity(old.terms, new.terms) < ALIKE
        for new in successors
    )
