"""Checking a model's fact against what the person really said."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from muninn.memory.statements import LEANS_BACK, NEGATION, NEVER_FADES
from muninn.words import key_words, mentions

_CONTRACTED = frozenset({"m", "ve", "re", "ll", "d", "t"})
_PAST = re.compile(r"(?i)\b(?:used to|was|were|ex|former\w*)\b")
_POSSESSOR = re.compile(r"(?i)^(?:my|our) \w+")

_OLD_VALUE = re.compile(
    r"(?i)(?:, not|,? instead of|,? rather than) [^,;]+$|(?:(?<=moved)|(?<=changed)|(?<=switched)) from [^,;]+?(?= to )"
)


@dataclass(frozen=True)
class Finding:
    text: str
    quote: str
    """The clause that says so, word for word."""


def content(text: str) -> list[str]:
    return [word for word in key_words(text) if word not in _CONTRACTED]


def share_said(claim: str, source: str) -> float:
    """How many of the claim's key words are in the source, from 0 to 1."""
    words = content(claim)
    return sum(mentions(source, word) for word in words) / len(words) if words else 0


def particulars(text: str) -> set[str]:
    """Names and numbers, which a paraphrase must leave alone. A capital that only opens a sentence is no name."""
    return {word.casefold() for word in re.findall(r"(?<=[\w,] )[A-Z][a-z]+|\d+", text)}


def supported(claim: str, statements: Sequence[str], earlier: str = "") -> Finding | None:
    """The claim with the statement that backs it. A claim that strays from its statement is replaced by it,
    and one that no statement backs is dropped. A pronoun may point into an earlier statement or message."""
    claim = claim.strip().rstrip(".")
    # The end of a claim tells the statements apart, since its subject may be borrowed from another.
    ending = " ".join(content(claim)[-2:])
    quote = max(statements, key=lambda statement: share_said(claim, statement) + share_said(ending, statement))
    before = [earlier, *statements[: statements.index(quote)]] if LEANS_BACK.match(quote) else []
    source = " ".join([*before, quote])
    if not share_said(ending, quote) or share_said(claim, source) < 0.6:
        return None
    text = claim if _is_faithful(claim, quote, source) else quote.rstrip(".!")
    if before and LEANS_BACK.match(text):  # a pronoun means nothing without the words that explain it
        explanation = next((each for each in reversed(before) if each and not LEANS_BACK.match(each)), None)
        return Finding(f"{explanation.rstrip('.!')}; {text}", quote) if explanation else None
    return Finding(text, quote)


def without_old_value(fact: str) -> str:
    """ "We moved from Leeds to York" must not put Leeds before a model that is asked where we live."""
    return fact if NEVER_FADES.search(fact) else _OLD_VALUE.sub("", fact)


def _is_faithful(claim: str, quote: str, source: str) -> bool:
    """Only the person's words, in their order, about the same subject, with no "not" or "used to" lost or added."""
    if share_said(claim, source) < 1 or bool(NEGATION.search(claim)) != bool(NEGATION.search(quote)):
        return False
    if claim.casefold() in quote.casefold() and not _PAST.search(quote):
        return True
    if _PAST.search(quote) and not _PAST.search(claim):
        return False
    if source != quote:
        return True
    if (subject := _POSSESSOR.match(quote)) and not mentions(claim, subject[0]):
        return False
    # Words from both ends with others left out between them can give one person what was said of another.
    return " ".join(content(claim)) in " ".join(content(quote))
