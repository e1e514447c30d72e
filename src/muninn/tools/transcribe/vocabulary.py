"""The words that a household is likely to say, and which of them sound like what was heard."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

UNKNOWN_WORD = 2.5
UNKNOWN_PAIR = 1.0
ONE_SOUND_WRONG = 0.8
"""These three are costs in nats, like the log-probabilities that they are weighed against."""
LEAST_LIKENESS = 0.5
MOST_SOUNDS_WRONG = 3
MOST_WORDS_REPLACED = 3

_WORD = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d]+(?:'\w+)?")
_SPELLINGS = [
    (r"[^a-z]|(?<=[aeiou])(?:gh|w(?![aeiou]))|(?<=\w[^aeiou\W])e\b|(?<=[aeiou])r(?![aeiouy])|\bw(?=ho)|\bk(?=n)", ""),
    (r"t?ch|sh|j|dg", "j"),
    (r"ph|v", "f"),
    (r"c(?=[eiy])|z", "s"),
    (r"[cgq]", "k"),
    (r"x", "ks"),
    (r"th|d", "t"),
    (r"b", "p"),
    (r"m", "n"),
    (r"[aeiouy]+", "a"),
    (r"(.)\1+", r"\1"),
]


@lru_cache(50_000)
def sound_of(phrase: str) -> str:
    """A rough spelling, without silent letters, in which sounds that are easily confused are the same."""
    sound = phrase.lower()
    for spelling, same_as in _SPELLINGS:
        sound = re.sub(spelling, same_as, sound)
    return sound


def _words(text: str) -> list[str]:
    """All numbers are one word, so that none is likelier than another."""
    return ["0" if word[0].isdigit() else word for word in _WORD.findall(text.lower())]


class Vocabulary:
    def __init__(self, sentences: Iterable[str], names: Iterable[str]) -> None:
        """Names are also known whole, in their own spelling."""
        names = list(names)
        lines = [["", *_words(sentence)] for sentence in sentences] + [
            [before, *_words(name)] for name in names for before in ("", "the")
        ]
        self._words = {word for line in lines for word in line}
        self._pairs = {pair for line in lines for pair in pairwise(line)}
        phrases = [*sorted(self._words), *map(" ".join, sorted(self._pairs)), *names]
        spellings = {phrase.strip().lower(): phrase.strip() for phrase in phrases if not re.search(r"\d", phrase)}
        self._sounds = {phrase: sound_of(phrase) for phrase in spellings.values() if phrase}

    def strangeness(self, text: str) -> float:
        words = _words(text)
        unknown_pairs = sum(pair not in self._pairs for pair in pairwise(["", *words]))
        return UNKNOWN_WORD * sum(word not in self._words for word in words) + UNKNOWN_PAIR * unknown_pairs

    def respellings(self, text: str) -> Iterator[tuple[float, str]]:
        """The text with a few of its words swapped for known ones that sound alike, each with how unlikely it is."""
        words = list(_WORD.finditer(text))
        for position, first in enumerate(words):
            for last in words[position : position + MOST_WORDS_REPLACED]:
                if re.search(r"\d", last[0]):
                    break
                heard = sound_of(text[first.start() : last.end()])
                alike = process.extract_iter(
                    heard, self._sounds, scorer=Levenshtein.normalized_similarity, score_cutoff=LEAST_LIKENESS
                )
                for sound, _, phrase in alike:
                    if (wrong := Levenshtein.distance(heard, sound)) <= MOST_SOUNDS_WRONG:
                        respelled = text[: first.start()] + phrase + text[last.end() :]
                        yield self.strangeness(respelled) + ONE_SOUND_WRONG * wrong, respelled
