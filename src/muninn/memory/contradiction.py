"""Whether a new statement makes an old one untrue. Code settles the plain cases, and a model the rest."""

import re
from typing import Literal

from pydantic import BaseModel

from muninn.memory.asking import ask
from muninn.memory.evidence import content, particulars, share_said
from muninn.memory.statements import CHANGE, LEANS_BACK, NEGATION, NUMBER, TAKES_BACK, WEEKDAY, pattern
from muninn.models.pool import Models

BEINGS = (
    r"wife|husband|partner|(?:girl|boy)?friend|son|daughter|kid|child|baby|mum|mom|mother|dad|father|parents|sister|brother|"
    r"aunt|uncle|cousin|niece|nephew|gran\w*|nan|boss|colleague|neighbou?r|dog|puppy|cat|kitten|rabbit|hamster"
)
_BEING = pattern(rf"\b(?:{BEINGS})\b")
_OPENING = pattern(
    r"^(?:(?:actually|oh|sorry|no|wait|correction|update|well|so|and|but|btw|fyi|by the way|i meant?)\b[,:]? )+"
)
_ASIDE = pattern(r"\b(?:now|actually|just|recently|finally|currently|still|these days|new|has|have|had)\b ?|'ve\b")
_ADDS = pattern(r"\b(?:also|too|as well|another|other|second|third|both)\b")
_FOR_A_WHILE = pattern(
    r"\b(?:this (?:week(?:end)?|once)|for (?:now|once|(?:a|the) (?:while|bit|few|day|week\w*|month))|at home|used to)\b|(?:is|are|'m|'re) .* (?:today|tonight|tomorrow)\b"
)
_ENDED = re.compile(r"\b(?:quit|sold|traded in|got rid of) (?:the |my |our )?([A-Z][a-z]+)(?: for .*)?\W*$")
_RETRACTS = pattern(r"\b(?:instead|meant|wrong|mistake|correction|no longer|any ?more|switched|swapped)\b|, not \w")
_MANY_AT_ONCE = pattern(r"\b(?:allerg\w+|intoleran\w+|likes?|loves?|enjoys?|hates?|plays?|speaks?|collects?|takes?)\b")
_CONDITION = pattern(r"\b(?:allerg|intoleran|anaphyla|coeliac|celiac|diabet|asthma|epilep)")
_ONE_AT_A_TIME = {
    "home": r"(?:lives?|living) (?:in|at|on)|(?:moved(?: house)?(?: from [\w ]+?)?|relocated) to(?! \d\S*$| \w+days?\b| the )",
    "employer": r"(?:works?|working|(?:got|started) an? +job|started(?: work| working)?) (?:at|for)",
    "job": r"(?:works?|working) as",
    "car": r"drives? an?",
    "size": r"(?:takes?|wears?|is|am) (?:a )?size",
}
_RELATIONS = {
    name: pattern(rf"(?P<subject>.+?)(?:'m|'re|'s| am| are| is)? (?:{verbs}) (?P<value>.+)")
    for name, verbs in _ONE_AT_A_TIME.items()
}
_IS = pattern(
    r"(?P<subject>(?!i\b|we\b).+?) (?:(?:is |was |been )?(?:changed|moved|switched) to|is|are|turned) (?P<value>.+)"
)
_VALUE_KINDS = {
    "name": pattern(r"(?:called|named) "),
    "day": pattern(r"(?:on |every )?(?:mon|tues|wednes|thurs|fri|satur|sun)day"),
    "date": pattern(r"(?:on |in )?(?:the )?(?:\d\w* (?:of )?)?(?:jan|feb|march|apr|may|jun|jul|aug|sep|oct|nov|dec)"),
    "time": pattern(r"at \d"),
    "place": pattern(r"(?:kept |parked )?(?:in|under|behind|inside|on top of|next to|by|on) (?:the|my|our|a) "),
    "number": pattern(r"\d[\d ]*(?:years old)?\W*$"),
    "who": re.compile(r"(?:(?:Dr|Mr|Mrs|Ms)\.? )?[A-Z][a-z]+(?: [A-Z][a-z]+)?\W*$"),
}
_ATTRIBUTE = pattern(r"\bfavou?rite\b|\b(?:name|number|address|size|birthday|code|password|plate|email|day|type)$")
_EVERYDAY = frozenset(
    content(
        "not no don doesn isn any more anymore longer now actually new like love really very go goes take takes m ve"
    )
)


class Verdict(BaseModel):
    verdict: Literal["replaces", "both"]


_WORKED = {
    "Old: I go to yoga on Mondays\nNew: I've stopped going to yoga": Verdict(verdict="replaces"),
    "Old: Ida plays the flute\nNew: Ida has started swimming lessons": Verdict(verdict="both"),
    "Old: our car is a red Fiat\nNew: we sold the Fiat and got a Kia": Verdict(verdict="replaces"),
    "Old: I work at the library\nNew: my new boss is called Pam": Verdict(verdict="both"),
    "Old: I take sugar in my tea\nNew: I have my tea plain now": Verdict(verdict="replaces"),
    "Old: we have a dog called Bo\nNew: Bo has a new basket": Verdict(verdict="both"),
}


async def judged_to_replace(models: Models, old: str, new: str) -> bool:
    answer = await ask(models, "replaces", Verdict, f"Old: {old}\nNew: {new}", _WORKED)
    return answer is not None and answer.verdict == "replaces"


def plainly_replaces(old: str, new: str, said: str) -> bool | None:
    """None when it takes a judge. `said` is the whole message that `new` comes from."""
    signalled = bool(CHANGE.search(said))
    if _ADDS.search(new) or _FOR_A_WHILE.search(new) or _about_different_people(old, new):
        return False
    denies = bool(NEGATION.search(new)) != bool(NEGATION.search(old))
    if denies and _gist(old) and _gist(old) == _gist(new):
        return True
    if not denies and share_said(new, old) == 1:
        return False
    if not NEGATION.search(f"{old} {new}") and (_ends(old, new) or (signalled and _differs_in_a_detail(old, new))):
        return True
    before, after = _slot(old), _slot(new)
    if before and after and not NEGATION.search(old) and not NEGATION.search(after[0]):
        if before[:2] == after[:2]:
            differs = share_said(before[2], after[2].split(", not ")[0]) < 1
            # One may have two sisters, but only one home.
            return differs and (signalled or before[1] in _ONE_AT_A_TIME or not _BEING.fullmatch(before[0]))
        if not _RETRACTS.search(said) and before[1] != after[1]:
            return False
    if _MANY_AT_ONCE.search(old) and not _RETRACTS.search(said) and share_said(_MANY_AT_ONCE.split(old)[-1], said) == 0:
        return False
    return None if signalled or (denies and _gist(old) & _gist(new)) else False


def may_both_hold(old: str, said: str) -> bool:
    """Whether a message, for all its words of change, adds to the old statement or is about something else."""
    if _ADDS.search(said) or _FOR_A_WHILE.search(said) or _about_different_people(old, said):
        return True
    if _MANY_AT_ONCE.search(old) and not (TAKES_BACK.search(said) or _RETRACTS.search(said) or _slot(old)):
        return True
    if _CONDITION.search(old) and not _RETRACTS.search(said):
        return True  # losing an allergy is worse than keeping one too many
    before, after = _slot(old), _slot(said)
    names_a_subject = before and after and not LEANS_BACK.match(_plain(said)) and "," not in _plain(said)
    return bool(before and after and names_a_subject and before[:2] != after[:2])


def subject_of(statement: str) -> str:
    """ "my usual coffee", of "my usual coffee is a latte"."""
    match = re.match(r"((?:[\w'-]+ ){1,6}?)(?:is|are) |([^:]+): ", _plain(statement))
    return (match[1] or match[2]).strip() if match and not LEANS_BACK.match(match[0]) else ""


def _ends(old: str, new: str) -> bool:
    """The new one gives up, by name, what the old one had: "I quit Boots"."""
    match = _ENDED.search(new)
    return bool(match and match[1].casefold() in particulars(old) and not _ENDED.search(old))


def _differs_in_a_detail(old: str, new: str) -> bool:
    """All that the old one is about comes again, with another weekday or another number."""
    for detail in (WEEKDAY, NUMBER):
        before, after = ({found.casefold().removesuffix("s") for found in detail.findall(text)} for text in (old, new))
        about = " ".join(word for word in content(detail.sub("", old)) if word not in _EVERYDAY)
        if before and after and before.isdisjoint(after) and share_said(about, new) == 1:
            return True
    return False


def _gist(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in content(text) if word not in _EVERYDAY)


def _plain(text: str) -> str:
    return " ".join(_ASIDE.sub("", _OPENING.sub("", text)).split()).rstrip(".!")


def _slot(text: str) -> tuple[str, str, str] | None:
    """Subject, property and value, for a property that has one value at a time."""
    text = _plain(text)
    for name, relation in _RELATIONS.items():
        if match := relation.fullmatch(text):
            return " ".join(content(match["subject"])), name, match["value"]
    if not (match := _IS.fullmatch(text)) or NEGATION.match(match["value"]):
        return None
    subject = " ".join(content(match["subject"]))
    kinds = (kind for kind, rule in _VALUE_KINDS.items() if rule.match(match["value"]))
    kind = "value" if _ATTRIBUTE.search(subject) else next(kinds, None)
    return (subject, kind, match["value"]) if kind and subject else None


def _about_different_people(old: str, new: str) -> bool:
    """Each names its subject, and neither mentions the other's."""
    one, other = _who(old), _who(new)
    return bool(one and other and one != other and one not in content(new) and other not in content(old))


def _who(text: str) -> str | None:
    text = _plain(text)
    if match := re.match(rf"(?i)(?:my |our |the )?({BEINGS})\b", text):
        return match[1].lower()
    if re.match(r"(?i)(?:i|we|my)\b", text):
        return "i"
    match = re.match(
        r"(?!(?:The|Our|It|He|She|They|His|Her|Their|Make|That)\b)([A-Z][a-z]+)(?:'s)? (?!day|night)", text
    )
    return match[1].lower() if match else None
