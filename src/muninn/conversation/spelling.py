"""Mending a slip of the fingers in one of the words that commands are made of."""

import re
from collections import Counter

from rapidfuzz.distance import OSA

from muninn.models.embedder import is_a_word
from muninn.toolbox import House
from muninn.words import tokens

LEAST_USES = 5  # among the capabilities' examples


class Speller:
    def __init__(self, house: House) -> None:
        examples = (line for each in house.toolbox.capabilities.values() for line in each.examples)
        uses = Counter(word for line in examples for word in tokens(line))
        self._common = [word for word, count in uses.most_common() if count >= LEAST_USES and word.isalpha()]

    def mended(self, text: str) -> str:
        """Names, addresses and real words stay as they are."""
        return re.sub(r"(?:^[A-Z]|(?<!\S)[a-z])[a-z]{3,15}(?![^\s,?])", lambda word: self._meant(word[0]), text)

    def _meant(self, typed: str) -> str:
        word = typed.lower()
        if word in self._common or any(map(is_a_word, {word, word.removesuffix("s"), word.removesuffix("es")})):
            return typed
        return next((meant for meant in self._common if _is_slip(word, meant)), typed)


def _is_slip(typed: str, meant: str) -> bool:
    """Two letters swapped, or in a long word, any one letter wrong."""
    if typed[0] != meant[0] or OSA.distance(typed, meant, score_cutoff=1) > 1:
        return False
    return sorted(typed) == sorted(meant) or len(meant) > 5
