"""Whether a new statement makes an old one untrue. Code settles the plain cases, and a model the rest."""

import re
from typing import Literal

from pydantic import BaseModel

from muninn.memory.asking import ask
from muninn.memory.evidence import content, particulars, share_said
from muninn.memory.slots import BEINGS, plain, slot_of
from muninn.memory.statements import CHANGE, LEANS_BACK, NEGATION, NUMBER, TAKES_BACK, WEEKDAY, pattern
from muninn.models.pool import Models

_ADDS = pattern(r"\b(?:also|too|as well|another|other|second|third|both)\b")
_FOR_A_WHILE = pattern(
    r"\b(?:this (?:week(?:end)?|once)|for (?:now|once|(?:a|the) (?:while|bit|few|day|week\w*|month))|at home|used to)\b|(?:is|are|'m|'re) .* (?:today|tonight|tomorrow)\b"
)
_ENDED = re.compile(r"\b(?:quit|sold|traded in|got rid of) (?:the |my |our )?([A-Z][a-z]+)(?: for .*)?\W*$")
_RETRACTS = pattern(r"\b(?:instead|meant|wrong|mistake|correction|no longer|any ?more|switched|swapped)\b|, not \w")
_MANY_AT_ONCE = pattern(r"\b(?:allerg\w+|intoleran\w+|likes?|loves?|enjoys?|hates?|plays?|speaks?|collects?|takes?)\b")
_CONDITION = pattern(r"\b(?:allerg|intoleran|anaphyla|coeliac|celiac|diabet|asthma|epilep)")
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
    before, after = slot_of(old), slot_of(new)
    if before and after and not NEGATION.search(old) and not NEGATION.search(after.subject):
        if before.is_same_as(after):
            return share_said(before.value, after.value) < 1 and (signalled or before.is_certain())
        if not _RETRACTS.search(said) and before.property != after.property:
            return False
    if _MANY_AT_ONCE.search(old) and not _RETRACTS.search(said) and share_said(_MANY_AT_ONCE.split(old)[-1], said) == 0:
        return False
    return None if signalled or (denies and _gist(old) & _gist(new)) else False


def may_both_hold(old: str, said: str) -> bool:
    """Whether a message, for all its words of change, adds to the old statement or is about something else."""
    if _ADDS.search(said) or _FOR_A_WHILE.search(said) or _about_different_people(old, said):
        return True
    if _MANY_AT_ONCE.search(old) and not (TAKES_BACK.search(said) or _RETRACTS.search(said) or slot_of(old)):
        return True
    if _CONDITION.search(old) and not _RETRACTS.search(said):
        return True  # losing an allergy is worse than keeping one too many
    before, after = slot_of(old), slot_of(said)
    names_a_subject = before and after and not LEANS_BACK.match(plain(said)) and "," not in plain(said)
    return bool(before and after and names_a_subject and not before.is_same_as(after))


def subject_of(statement: str) -> str:
    """ "my usual coffee", of "my usual coffee is a latte"."""
    match = re.match(r"((?:[\w'-]+ ){1,6}?)(?:is|are) |([^:]+): ", plain(statement))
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


def _about_different_people(old: str, new: str) -> bool:
    """Each names its subject, and neither mentions the other's."""
    if (before := slot_of(old)) and (after := slot_of(new)) and before.subject == after.subject != "":
        return False  # "Dr Lee is my dentist"
    one, other = _who(old), _who(new)
    return bool(one and other and one != other and one not in content(new) and other not in content(old))


def _who(text: str) -> str | None:
    text = plain(text)
    if match := re.match(rf"(?i)(?:my |our |the )?({BEINGS})\b", text):
        return match[1].lower()
    if re.match(r"(?i)(?:i|we|my)\b", text):
        return "i"
    match = re.match(
        r"(?!(?:The|Our|It|He|She|They|His|Her|Their|Make|That)\b)([A-Z][a-z]+)(?:'s)? (?!day|night)", text
    )
    return match[1].lower() if match else None
