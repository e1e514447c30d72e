"""Dividing what someone said into the things that they mean."""

import re
from functools import cache
from importlib.resources import files

_PAIRS = r"(?:mac(?:aroni)?|salt|fish|half|sweet|oil) (?:and|&|n) (?:cheese|vinegar|chips|half|sour)"
# Words that show a sentence, not a thing.
_NOT_A_THING = re.compile(
    r"(?i)\b(?:i|you|we|let'?s|is|are|was|it|them|that|this|those|not|don'?t|if|what|how|why|when|then|list|everything|something|stuff|thanks|yes|no|nothing|one)\b|'s$"
)
UNNAMED = re.compile(
    r"(?i)some(?: ?thing| stuff| more)?|an item|(?:the |its )?ingredients|"
    r"(?:(?:all|the|those|these|a few|two|three|four|five|\d+) )+(?:things|items)"
)
_NEVER_DESCRIBE_EACH_OTHER = {"milk", "eggs", "bread", "butter"}


def things(text: str) -> list[str] | None:
    """ "milk, eggs and some bread" as three items. None if the words are not a plain run of things."""
    text = re.sub(_PAIRS, lambda pair: pair[0].replace(" ", "\0"), text, flags=re.IGNORECASE)
    parts = re.split(r"(?i),? (?:and|&|\+|plus)(?: also)? |, ?|; ?", re.sub(r"(?i)\b(?:um+|uh+|erm)\b,? ?", "", text))
    items = [
        re.sub(r"(?i)^(?:(?:some|the|more|an?(?! few| couple| dozen)) )+", "", part.strip()).replace("\0", " ")
        for part in parts
    ]
    return items if all(items) and not any(map(_NOT_A_THING.search, items)) else None


@cache
def _staples() -> re.Pattern[str]:
    names = re.split(r", |\n", files("muninn.tools.lists").joinpath("staples.txt").read_text().strip())
    return re.compile(rf"(?i)\b(?:\d+ )?(?:{'|'.join(sorted(names, key=len, reverse=True))})\b")


def unrun(item: str) -> list[str]:
    """ "pears plums grapes" is three things, as speech has no commas. "cheese crackers" is one."""
    found: list[str] = _staples().findall(item)
    if " ".join(found) != item:
        return [item]
    # A word that describes the next is singular.
    apart = len(found) > 2 or found[0].endswith("s") or {*map(str.lower, found)} <= _NEVER_DESCRIBE_EACH_OTHER
    return found if apart else [item]
