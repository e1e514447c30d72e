"""Whether a passage says what a sentence claims. Code judges this, and so code writes every citation."""

import re
from collections.abc import Sequence
from itertools import pairwise

from muninn.tools.research.gathering import Passage
from muninn.tools.web_search.passages import sentences
from muninn.words import key_words, with_digits

LEAST_SHARE = 0.75
FEWEST_WORDS = 3
_NEGATION = re.compile(r"(?i)\b(?:no|not|never|cannot|without|neither|nor)\b|n['’]t\b")
_OPPOSITES = [
    ({"more", "highe", "above", "over", "incre", "bette", "faste", "longe"}, {"less", "fewer", "lower", "below", "under", "decre", "reduc", "worse", "slowe", "short"}),
    ({"befor"}, {"after"}),
    ({"safe"}, {"unsaf", "dange"}),
]  # fmt: skip


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:5] if word != "less" else word for word in key_words(text)}


def _figures(text: str) -> set[str]:
    return set(re.findall(r"\d+(?:\.\d+)?", with_digits(re.sub(r"(?<=\d),(?=\d{3})", "", text))))


def _reversed(claim: set[str], evidence: set[str]) -> bool:
    return any(
        claim & one and evidence & other and not evidence & one
        for pair in _OPPOSITES
        for one, other in (pair, pair[::-1])
    )


def _share(claim: str, evidence: str) -> float:
    """How many of the claim's words the evidence holds. Nothing, if a figure, a negation or a direction differs."""
    said, there = _stems(claim), _stems(evidence)
    agrees = bool(_NEGATION.search(claim)) == bool(_NEGATION.search(evidence)) and not _reversed(said, there)
    if len(said) < FEWEST_WORDS or not agrees or not _figures(claim) <= _figures(evidence):
        return 0
    return len(said & there) / len(said)


def supporter(claim: str, passages: Sequence[Passage]) -> Passage | None:
    """The passage in which one sentence, or two in a row, hold the claim."""
    best, best_share = None, 0.0
    for passage in passages:
        own = sentences(passage.text)
        share = max(_share(claim, evidence) for evidence in [*own, *map(" ".join, pairwise(own))])
        if share >= LEAST_SHARE and share > best_share:
            best, best_share = passage, share
    return best
