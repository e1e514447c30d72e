"""The words that a household is likely to say, and which of them sound like what was heard."""

import re
from collections import Counter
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
MOST_WORDS_REPLACED = 3
OFTEN = 4
OPENERS = ("put", "add", "turn", "set", "make", "lock", "play", "skip", "what's")
"""The first word has no context to go by, so it is misheard most."""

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


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    """Each word with the one before. All numbers are one word, so that none is likelier than another."""
    return pairwise(["", *("0" if word[0].isdigit() else word for word in _WORD.findall(text.lower()))])


class Vocabulary:
    def __init__(self, sentences: Iterable[str], names: Iterable[str], examples: Iterable[str] = ()) -> None:
        """Names are also known whole, in their own spelling. Of the examples, only what they often repeat is known."""
        names = list(names)
        named = [f"{before} {name}" for name in names for before in ("", "the", "in the")]
        pairs = {pair for sentence in (*sentences, *named) for pair in _pairs(sentence)}
        counted = Counter(pair for example in examples for pair in _pairs(example))
        self._pairs = pairs | {pair for pair, count in counted.items() if count >= OFTEN}
        self._words = {word for pair in self._pairs for word in pair}
        phrases = [*sorted(self._words), *map(" ".join, sorted(pairs)), *names]
        spellings = {phrase.strip().lower(): phrase.strip() for phrase in phrases if not re.search(r"\d", phrase)}
        self._sounds = {phrase: sound_of(phrase) for phrase in spellings.values() if phrase}

    def strangeness(self, text: str) -> float:
        return sum(
            UNKNOWN_WORD * (pair[1] not in self._words) + UNKNOWN_PAIR * (pair not in self._pairs)
            for pair in _pairs(text)
        )

    def respellings(self, text: str, most_wrong: int) -> Iterator[tuple[float, str]]:
        """The text with a few of its words swapped for known ones that sound alike, each with how unlikely it is."""
        text = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", text)
        words = list(_WORD.finditer(text))
        for opener in OPENERS if words and most_wrong else ():
            reopened = _WORD.sub(opener, text, count=1)
            yield self.strangeness(reopened) + ONE_SOUND_WRONG * most_wrong, reopened
        for position, first in enumerate(words):
            for last in words[position : position + MOST_WORDS_REPLACED]:
                if re.search(r"\d", last[0]):
                    break
                heard = sound_of(text[first.start() : last.end()])
                alike = process.extract_iter(
                    heard, self._sounds, scorer=Levenshtein.normalized_similarity, score_cutoff=LEAST_LIKENESS
                )
                for sound, _, phrase in alike:
                    if (wrong := Levenshtein.distance(heard, sound)) <= most_wrong:
                        respelled = text[: first.start()] + phrase + text[last.end() :]
                        yield self.strangeness(respelled) + ONE_SOUND_WRONG * wrong, respelled
