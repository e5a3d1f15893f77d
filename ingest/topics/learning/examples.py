"""What confirmed labels say of other texts."""

import numpy as np

from ingest.topics.learning import peers, ridge
from ingest.topics.learning.calibration import Calibration, probability
from ingest.topics.learning.features import Features, Matrix
from ingest.topics.learning.manner import Manner
from ingest.topics.learning.relevance import Relevance
from ingest.topics.learning.run_off import RunOff

USUAL = Calibration(score=5.0, lead=7.5, offset=-2.0)  # fits to many labels come out near this
TELLING, RARE = 0.6, 0.25  # the powers of a term's two weights in the regression
BALANCE = 0.1  # a topic with few examples scores low; its size to this power makes up for that
COMPARED = 500  # unlabelled texts: enough to show what the collection is like


class Examples:
    """A regression on labelled texts, calibrated on what each would get if it were left out.

    ``targets`` has a column for each topic that has examples. ``hints`` are added to the scores.
    """

    def __init__(
        self, texts: Features, targets: Matrix, hints: Matrix, unlabelled: Features, rarity: Matrix
    ) -> None:
        self._rarity = rarity
        self._emphasis = rarity**RARE * ridge.tellingness(texts, targets) ** TELLING
        others = unlabelled[:: len(unlabelled) // COMPARED + 1]
        self._manner = Manner(texts.followed_by(others))
        self._plain = texts.weighted(rarity)  # what a text is about, for peers and relevance
        self._even = self._manner.added(self._plain)
        self._taught = self._manner.added(texts.weighted(self._emphasis))
        sizes = targets.sum(axis=0)
        balanced = targets * (np.average(sizes + 1, weights=sizes) / (sizes + 1)) ** BALANCE
        kernel = self._taught.similarity(self._taught)
        self._coefficients = ridge.coefficients(kernel, balanced)
        self._run_off = RunOff(kernel, targets)

        # The emphasis has seen every label, so leaving out is done with even weights.
        similarities = self._plain.similarity(self._plain)
        kernel = similarities if self._even is self._plain else self._even.similarity(self._even)
        self._whitening = ridge.whitening(kernel)
        even_coefficients, unseen = ridge.left_out(self._whitening, balanced)
        unseen += hints
        testable = targets @ (sizes > 1) > 0
        self._calibration = USUAL.fitted(unseen[testable], targets[testable] > 0)
        self._trust = peers.trust_in_peers(similarities, unseen, targets)

        plain_others = others.weighted(rarity)
        labelled = len(texts) / (len(texts) + len(unlabelled))
        self._relevance = Relevance.fitted(self._plain, targets, plain_others, labelled)
        # Emphasis raises the scores. About half of that is deserved.
        blunt = self._manner.added(plain_others).similarity(self._even) @ even_coefficients
        sharp = self._fit(others)
        rise = (1 + sharp.max(axis=1).clip(0).sum()) / (1 + blunt.max(axis=1).clip(0).sum())
        self._scale = np.float32(1 / np.sqrt(rise))

    def weights(self, texts: Features, hints: Matrix, pool: bool) -> Matrix:
        """The probability of each topic for each text."""
        scores, plain = self._scale * self._fit(texts) + hints, texts.weighted(self._rarity)
        if pool and self._trust:
            among, to_examples = plain.similarity(plain), plain.similarity(self._plain)
            say = peers.kinship(among, to_examples, scores.shape[1])
            scores = peers.pooled(scores, say * self._trust)
        chances = probability(self._calibration.log_odds(scores))
        return chances * self._relevance.of(plain)[:, None]

    def unexplained(self, texts: Features, others: Features) -> Matrix:
        """The part of these unit rows' similarities that the examples do not account for."""
        texts, others = self._manner.added(texts), self._manner.added(others)
        through = texts.similarity(self._even) @ self._whitening.T @ self._whitening
        return np.asarray(texts.similarity(others) - through @ self._even.similarity(others))

    def _fit(self, texts: Features) -> Matrix:
        similarities = self._manner.added(texts.weighted(self._emphasis)).similarity(self._taught)
        return self._run_off.held(similarities, similarities @ self._coefficients)
