"""Statements that give something's one value at a time: a home, an age, a dentist, the place where a thing is kept."""

import re
from dataclasses import dataclass

from muninn.memory.evidence import content
from muninn.memory.statements import NEGATION, pattern

_ONLY_ONE = r"wife|husband|partner|(?:girl|boy)friend|mum|mom|mother|dad|father|parents|boss"
_SEVERAL = (
    r"friend|son|daughter|kid|child|baby|sister|brother|aunt|uncle|cousin|niece|nephew|gran\w*|nan|colleague|"
    r"neighbou?r|dog|puppy|cat|kitten|rabbit|hamster"
)
BEINGS = f"{_ONLY_ONE}|{_SEVERAL}"
DETAILS = r"name|number|address|size|birthday|code|combination|password|plate|email|day|type"

_OPENING = pattern(
    r"^(?:(?:actually|oh|sorry|no|wait|correction|update|well|so|and|but|btw|fyi|by the way|i meant?)\b[,:]? )+"
)
_ASIDE = pattern(r"\b(?:now|actually|just|recently|finally|currently|still|these days|new|has|have|had)\b ?|'ve\b")
_VERBS = {
    "home": r"(?:lives?|living) (?:in|at|on)|(?:moved(?: house)?(?: from [\w ]+?)?|relocated) to(?! \d\S*$| \w+days?\b| the )",
    "employer": r"(?:works?|working|(?:got|started) an? +job|started(?: work| working)?) (?:at|for)",
    "job": r"(?:works?|working) as",
    "school": r"go(?:es)? to(?= (?-i:[A-Z]).* (?:school|primary|academy|college|nursery)$)",
    "bank": r"banks? with",
    "car": r"drives? an?",
    "parking": r"parked(?: the car)?(?= (?:on|in|at|by|behind|outside) )",
    "size": r"(?:takes?|wears?|is|am) (?:a )?size",
}
_RELATIONS = {
    name: pattern(rf"(?P<subject>.+?)(?:'m|'re|'s| am| are| is)? (?:{verbs}) (?P<value>.+)")
    for name, verbs in _VERBS.items()
}
_PLACE = r"(?:in|under|behind|inside|on top of|next to|by|on) (?:the|my|our|a) "
_TITLED = r"(?i:dr|mrs?|ms|miss)\.? \w+(?: \w+)?"
_ORIGIN = (
    r"(?:Engl|Brit|Scott|Ir|Pol|Span|Swed|Dan|Finn|Turk|Jew)ish|[A-Z]\w{2,}ese|French|Dutch|Welsh|Greek|German|Swiss|"
    r"(?:Ital|Ind|Canad|Austral|Russ|Niger|Brazil|Roman|Ukrain)ian|(?:Ameri|Mexi|Afri)can|Korean|Catholic|Muslim|OK"
)
_NAME = rf"(?:{_TITLED}|(?!(?:{_ORIGIN})\b)[A-Z][a-z]+(?: [A-Z][a-z]+)?)"
_IS = [
    pattern(r"(?P<subject>i)(?:'?m| am) (?P<value>\d\d?(?: years old)?)"),
    pattern(rf"(?:i|we) (?:keep|put|left|moved) (?P<subject>(?:the|my|our) .+?) (?P<value>{_PLACE}.+)"),
    re.compile(rf"(?P<value>{_NAME}) is (?P<subject>(?:my|our) \w+)"),
    pattern(
        r"(?P<subject>(?!i\b|we\b).+?)(?:'s name(?= is))? "
        r"(?:(?:is |was |been )?(?:changed|moved|switched) to|is|are|turned) (?P<value>.+)"
    ),
]
_KINDS_OF_VALUE = {
    "day": pattern(r"(?:on |every )?(?:mon|tues|wednes|thurs|fri|satur|sun)day"),
    "date": pattern(r"(?:on |in )?(?:the )?(?:\d\w* (?:of )?)?(?:jan|feb|march|apr|may|jun|jul|aug|sep|oct|nov|dec)"),
    "time": pattern(r"at \d"),
    "place": pattern(rf"(?:kept |parked )?{_PLACE}"),
    "number": pattern(r"(?:number )?\d[\d ]*(?:years old)?\W*$"),
    "who": re.compile(rf"(?:called|named) |{_NAME}\W*$"),
    "make": re.compile(rf"an? (?:i[A-Z]|{_NAME})"),
}
_HAS_ONE_VALUE = pattern(rf"\b(?:favou?rite|usual)\b|\b(?:{DETAILS})$")
_A_PERSON = pattern(rf"(?-i:[A-Z])\w+|(?:my|our|the) (?:{BEINGS})s?")


@dataclass(frozen=True)
class Slot:
    subject: str
    property: str
    value: str

    def is_same_as(self, other: "Slot") -> bool:
        return (self.subject, self.property) == (other.subject, other.property)

    def is_certain(self) -> bool:
        """One may have two sisters, but only one home."""
        return self.property in _RELATIONS or not re.fullmatch(_SEVERAL, self.subject)


def without_opening(text: str) -> str:
    return _OPENING.sub("", text)


def plain(text: str) -> str:
    """Without the words that only announce a change."""
    return " ".join(_ASIDE.sub("", without_opening(text)).split()).rstrip(".!")


def slot_of(statement: str) -> Slot | None:
    text = plain(statement).partition(", not ")[0].strip()
    for name, relation in _RELATIONS.items():
        if match := relation.fullmatch(text):
            return Slot(" ".join(content(match["subject"])), name, match["value"])
    match = next(filter(None, (form.fullmatch(text) for form in _IS)), None)
    if not match or NEGATION.match(match["value"]):
        return None
    subject = " ".join(content(match["subject"])) or ("i" if match["subject"] in ("i", "I") else "")
    kinds = (kind for kind, rule in _KINDS_OF_VALUE.items() if rule.match(match["value"]))
    kind = "value" if _HAS_ONE_VALUE.search(subject) else next(kinds, None)
    if kind in ("place", "make") and _A_PERSON.fullmatch(match["subject"]):
        return None  # one is in the choir and in the bath, a Leo and a Scout
    return Slot(subject, kind, re.sub(r"^(?:called|named) ", "", match["value"])) if kind and subject else None
