""" "Sorry, I meant Thursday": a message that only mends one detail of the one before."""

import re

from muninn.memory.statements import CHANGE, NUMBER, WEEKDAY, pattern

_AMENDMENT = pattern(
    r"(?:\w+,? ){0,4}?(?:it'?s|it is|i meant?|make that|that should be) (?:actually )?(?P<right>[^,]+?)"
    r"(?: now| actually| instead)?(?:,? not (?P<wrong>[^,]+?))?[.!]*"
)
_DETAILS = [
    WEEKDAY,
    pattern(r"\b(?:january|february|march|april|may|june|july|august|september|october|november|december)\b"),
    NUMBER,
    pattern(r"\b(?:in|under|behind|inside|on|by|next to) (?:the|my|our) \D+$"),
    re.compile(r"(?<![\w'])(?!^\w+'s)(?:(?<= )|^(?=\w+$))(?!(?:Dr|Mr|Mrs|Ms)\b)[A-Z][a-z]+\b(?!')"),
]


def amended(earlier: str, message: str) -> str | None:
    """The earlier statement with the detail put right. None unless it is plain which detail is meant."""
    match = _AMENDMENT.fullmatch(message)
    if (
        not earlier
        or not match
        or not (CHANGE.search(message) or re.match(r"(?i)no\b|.*\b(?:i mean|make that)\b", message))
    ):
        return None
    earlier, right = earlier.rstrip(".!"), match["right"]
    for detail in _DETAILS:
        old, new = list(detail.finditer(earlier)), detail.findall(right)
        if len(old) > 1 and match["wrong"]:
            old = [each for each in old if each[0] in match["wrong"]]
        if len(old) == len(new) == 1:
            earlier, right = earlier[: old[0].start()] + new[0] + earlier[old[0].end() :], right.replace(new[0], "")
    return earlier if re.fullmatch(r"(?i)(?:\W|\b(?:on|at|in|the|of|every|dr|mrs?|ms)\b)*", right) else None
