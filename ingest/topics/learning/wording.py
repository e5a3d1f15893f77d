"""What a topic's name, aliases and description say, before it has any label."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from graphdb.records.topics import Topic
from graphdb.text.encoder import Vectors
from graphdb.text.stopwords import CHINESE, ENGLISH
from graphdb.text.tokens import tokens
from ingest.topics.learning.calibration import Calibration, probability, ramp
from ingest.topics.learning.features import Features, Matrix

TERMS_SHARE = 0.6  # beside the vectors' cosine; without vectors the terms stand in for it too
UNRELATED, RELATED = 0.18, 0.33  # matches between these are those of a field's other subjects
MANY = 200  # texts, from which it can be told what a topic's text usually matches
USUAL_MATCH, MOST_EXCESS = 0.1, 0.2
BY_WORDING = Calibration(score=4.0, lead=9.0, offset=-1.3)  # for matches above the middle of that
BORROWED = 2.0  # the log-odds that Eq. 9 can add
FADING = 2  # with this many labels, a topic's own text counts half


@dataclass(frozen=True, slots=True)
class Wording:
    """The topics' own texts, and the factors of Eq. 9 between them."""

    texts: Features
    similar: Matrix
    excess: Matrix | float = 0.0

    @classmethod
    def of(cls, topics: Sequence[Topic], vectors: Vectors, similar: Matrix) -> Self:
        """From the topics, and the sentence vector of each."""
        found = (tokens(topic.wording) for topic in topics)
        content = [[t for t in each if t not in ENGLISH and t not in CHINESE] for each in found]
        return cls(Features.of_tokens(content, vectors), similar)

    def among(self, collection: Features, rarity: Matrix) -> Self:
        """Marked down where a topic's text resembles nearly every text of this collection."""
        if len(collection) < MANY:
            return self
        usual = np.quantile(
            self.match(collection[:: len(collection) // MANY], rarity), 1 / 3, axis=0
        )
        return replace(self, excess=(usual - USUAL_MATCH).clip(0, MOST_EXCESS).astype(np.float32))

    def match(self, texts: Features, rarity: Matrix) -> Matrix:
        """How like each topic's text each text is: about 0.5 where it is about the topic."""
        cosines = texts.cosines(self.texts)
        terms = np.sqrt(texts.weighted(rarity).shared_terms(self.texts.weighted(rarity)))
        match: Matrix = np.asarray(
            cosines + TERMS_SHARE * terms * np.where(cosines, np.float32(1), 2)
        )
        return match - self.excess

    def weights(self, match: Matrix, learned: Matrix, labels: Matrix) -> Matrix:
        """From the matches and, for a topic without labels, from Eq. 9 on the learned weights.

        All topics are about equally far apart by WMD, so Eq. 9 only strengthens a match.
        """
        log_odds = BY_WORDING.log_odds(match - (UNRELATED + RELATED) / 2)
        log_odds += BORROWED * (learned @ self.similar) * (labels == 0)
        return probability(log_odds) * ramp(match, UNRELATED, RELATED) / (1 + labels / FADING)
