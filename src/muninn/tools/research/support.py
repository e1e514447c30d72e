"""Tracing a model's sentence to the sentences that it came from, which then stand in its place.

No test of its wording is safe: by leaving out three words, a small model turns "shut hens in, and keep their feed
in bins" into "keep hens in bins".
"""

import re

from muninn.words import key_words

FEWEST_WORDS = 3
SHARE_OF_A_PARAPHRASE = 0.6
_LINKS = {"also", "additionally", "however", "furthermore", "moreover", "overall", "which"}


def _stems(text: str) -> list[str]:
    words = key_words(re.sub(r"(?<=\d),(?=\d{3})", "", text))
    return [word if word.isdigit() else word.removesuffix("s") for word in words if word not in _LINKS]


def draws_on(original: str, claim: str) -> bool:
    """Whether the claim is a rewording of the original, right or wrong, or of a part of it."""
    there, said = ({stem[:5] for stem in _stems(text)} for text in (original, claim))
    return len(there & said) >= max(FEWEST_WORDS, SHARE_OF_A_PARAPHRASE * min(len(there), len(said)))
