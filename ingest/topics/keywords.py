"""The words that set groups of texts apart."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from graphdb.text.signatures import Signature
from graphdb.text.terms import stems

_NO_NAME = re.compile(r"^.$|\d{3}")  # one character, or a document's number

# Every standard is about these.
_DRAFTING = frozenset(
    stems(
        """
        according annex appendix applies apply based clause defined definition described document
        edition example figure following general given include least less like made new normative
        note number one page part provide references required requirements rfc scope section see
        set specified specifies standard subsection table terms three two use used value
        标准 规定 要求 条 章 符合 进行 采用 适用 某条 小于 大于 用于 文件 本条 使用
        """.split()  # noqa: SIM905
    )
)


def keywords(
    groups: Sequence[Sequence[str]], signatures: Mapping[str, Signature], count: int
) -> list[list[str]]:
    """For each group of ids, the words that are frequent in it and rare outside, best first."""
    spellings = Counter(word for signature in signatures.values() for word in signature.words)
    stem_of = dict(zip(spellings, stems(list(spellings)), strict=True))
    spelled = {stem_of[word]: word for word, _ in reversed(spellings.most_common())}
    bags = {id_: _masses(signature, stem_of) for id_, signature in signatures.items()}
    everywhere = _total(list(bags.values()))
    dull = {stem for stem in everywhere if stem in _DRAFTING or _NO_NAME.search(stem)}

    found = []
    for group in groups:
        masses = _total([bags[id_] for id_ in group])
        ranks = {
            stem: (stem in dull, -(m**2) / everywhere[stem], stem) for stem, m in masses.items()
        }
        found.append([spelled[stem] for *_, stem in sorted(ranks.values())[:count]])
    return found


def _masses(signature: Signature, stem_of: Mapping[str, str]) -> dict[str, float]:
    """Roots of counts, so that no single text decides a group's words."""
    counts: Counter[str] = Counter()
    for word, count in zip(signature.words, signature.counts, strict=True):
        counts[stem_of[word]] += count
    total = counts.total()
    return {stem: math.sqrt(count / total) for stem, count in counts.items()}


def _total(bags: Sequence[Mapping[str, float]]) -> dict[str, float]:
    total: dict[str, float] = {}
    for bag in bags:
        for stem, mass in bag.items():
            total[stem] = total.get(stem, 0.0) + mass
    return total
