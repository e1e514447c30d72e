"""Routing to tools that come with a description and no examples.

They are matched by likeness, so any number of them leaves the classifier as it is.
"""

import numpy as np

from muninn.conversation.classifier import softmax, stem
from muninn.words import key_words

MOST_FOREIGN = 4
MOST_WORDS = 60  # searched for a foreign tool's name
LEAST_LIKENESS = 0.35  # a cosine, plus the bonuses for naming the tool and its source
NAME_BONUS, SOURCE_BONUS = 0.3, 0.1
CONFIDENCE_WEIGHT = 0.5
TRAILING = 0.15
RUNNER_UP = 0.16  # enough for the shortlist
SHARPNESS = 25


class ForeignTools:
    def __init__(self, names: list[str], vectors: np.ndarray) -> None:
        self._names, self._vectors = names, vectors
        # A name is `<kind>_<source>_<the tool's own words>`.
        self._words = [
            (stem(source), set(map(stem, key_words(" ".join(own)))))
            for _, source, *own in (name.split("_") for name in names)
        ]

    def joined(self, chances: dict[str, float], text: str, meaning: np.ndarray) -> dict[str, float]:
        """The classifier's chances, with the few tools that the text resembles.
        The surer the classifier, the closer a tool must be to join its choice, or to displace it."""
        said, confidence = [stem(word) for word in key_words(text)[:MOST_WORDS]], max(chances.values())
        likeness = self._vectors @ meaning + [
            SOURCE_BONUS * (source in said) + NAME_BONUS * _share_said(own, said) ** 2 for source, own in self._words
        ]
        to_lead = LEAST_LIKENESS + CONFIDENCE_WEIGHT * confidence
        to_join = max(to_lead - TRAILING, LEAST_LIKENESS)
        nearest = [index for index in np.argsort(-likeness)[:MOST_FOREIGN] if likeness[index] >= to_join]
        if not nearest:
            return chances
        shares = softmax(likeness[nearest] * SHARPNESS)
        if likeness[nearest[0]] >= to_lead:
            # A choice that the classifier was sure of stays on the shortlist.
            chances = {name: chance * RUNNER_UP for name, chance in chances.items()}
            shares *= 1 - RUNNER_UP
        else:
            shares *= min(RUNNER_UP, confidence * 0.99)
        return chances | {self._names[index]: float(share) for index, share in zip(nearest, shares, strict=True)}


def _share_said(name: set[str], said: list[str]) -> float:
    """How much of a name is said in one breath: "list my open tickets", but not "list the trains with cheap tickets"."""
    starts = (start for start, word in enumerate(said) if word in name)
    return max((len(name.intersection(said[start : start + len(name) + 1])) / len(name) for start in starts), default=0)
