""" "Wait no, he's Gordon": a message that takes back what was said a moment ago, often in none of its words."""

import re
from datetime import timedelta

from muninn.memory.amendments import amended
from muninn.memory.contradiction import may_both_hold, subject_of
from muninn.memory.correction import came_before, has_facts
from muninn.memory.evidence import content, share_said
from muninn.memory.records import Kind, Memory
from muninn.memory.statements import CHANGE, NUMBER, TAKES_BACK, WEEKDAY, clauses, is_passing, may_hold_fact, pattern
from muninn.memory.workbench import Workbench

A_MOMENT = timedelta(minutes=20)
RECENT = 10
RELATED, CLOSE = 0.25, 0.4  # cosines
_APOLOGY = pattern(r"^(?:(?:oh|sorry|oops|whoops|actually|wait|hang on),? (?!no\b))+")
_REPLACES = pattern(
    r"\b(?:instead|these days|any ?more|no longer|moved|changed?|switched|swapped|traded|replaced|upgraded|sold|quit|"
    r"left (?:that|there|them|(?-i:[A-Z])\w+)|(?:up|down) to|upped|increased|reduced|raised|lowered|renamed|rescheduled|"
    r"promoted|from now on|took over|turned(?= \d))\b"
)
_GIVES_IT_UP = pattern(
    r"\b(?:sold|left|quit|stopped|dropped|ditched|cancelled|changed|swapped|got rid of|(?:gone|went) (?:\w+ )?off|"
    r"(?:gave|given) up(?: on)?) (?:that|those|them|it)\b|^(?:\w+,? )?not any ?more|\bchanged my mind"
)
_HOME = pattern(r"\b(?:lives?|living|address|home|house|flat)\b")
_POINTS_BACK = pattern(r"\b(?:it|its|thats?|those|them|there|they)\b")
_SOMEONE = pattern(r"\b(?:s?he|s?hes|his|her|him)\b")
_NAME = re.compile(r"(?<=[\w,] )(?![A-Z][a-z]+days?\b)[A-Z]\w+")
_PIECE_BREAK = pattern(
    r"(?<!\bdr)(?<!\bmr)(?<!\bms)(?<!\bmrs)[,.;:!]+ | [-–—] | (?:and|but|so) (?=i\b|we\b|got\b|now\b)"
)
_FAREWELL = pattern(
    r"\b(?:sold|left|quit|stopped|dropped|ditched|cancelled|gave up|given up|got rid|gone (?:\w+ )?off|retired|"
    r"no longer|any ?more|no more|that was|not)\b"
)
_FILLERS = frozenset(content("oh god oops no wait ve m got btw so lol ugh ah hang actually all mind"))


async def second_thought(bench: Workbench, turn: Memory) -> tuple[Memory, str] | None:
    """What the turn takes back, and the fact that stands in its place. It needs no chat model."""
    if not CHANGE.search(turn.text) or await bench.memories.supersedes_any(turn.id):
        return None
    if not (recent := await _said_just_before(bench, turn)):
        return None
    meaning, *others = await bench.memories.embedder.embed([turn.text, *(old.text for old in recent)])
    for cosine, old in sorted(zip((other @ meaning for other in others), recent, strict=True), key=lambda p: -p[0]):
        is_last = old.said_at == recent[0].said_at
        if is_last and (mended := amended(old.text, turn.text)):
            return old, mended
        if takes_back(old.text, turn.text, cosine, is_last) and (fact := replacement(old.text, turn.text)):
            return old, fact
    return None


def takes_back(old: str, said: str, cosine: float, is_last: bool) -> bool:
    """The weaker the words of correction, the more the two must have in common."""
    if may_both_hold(old, said) or all(map(is_passing, clauses(said))):
        return False
    value = old.removeprefix(subject_of(old))
    same_detail = any(kind.search(value) and kind.search(said) for kind in (WEEKDAY, NUMBER, _NAME))
    of_someone, points_back = _SOMEONE.search(said), _POINTS_BACK.search(said)
    is_brief = len(content(said)) <= 4
    if TAKES_BACK.search(_APOLOGY.sub("", said)) or _GIVES_IT_UP.search(said):
        return cosine >= (RELATED if is_last else CLOSE) or (
            is_last and bool(same_detail or of_someone or points_back or is_brief)
        )
    if of_someone and not same_detail:
        return False  # "she's moved now" is news of her, whatever was said before
    if _REPLACES.search(said):
        moved_house = _HOME.search(old) and re.search(r"(?i)\b(?:i|we)\b.{0,12} moved\b(?! (?:the|my|our|it)\b)", said)
        has_no_subject = re.match(r"(?i)(?:just |finally )?(?:switched|changed|moved|swapped|upgraded) to\b", said)
        leans = has_no_subject or (same_detail and (points_back or of_someone))
        return cosine >= (RELATED if is_last else CLOSE) or bool(moved_house or (is_last and leans))
    if _APOLOGY.match(said) or re.search(r"(?i)\b(?:now|actually|new)\b", said):
        return is_last and (cosine >= CLOSE or (same_detail and bool(cosine >= RELATED or points_back or of_someone)))
    return False


def replacement(old: str, said: str) -> str:
    """The correction without its apologies and the old value, under the old subject if it names none."""
    pieces = [piece for piece in _PIECE_BREAK.split(said.rstrip(".!")) if _has_substance(piece)]
    fact = ", ".join([piece for piece in pieces if not _FAREWELL.search(piece)] or pieces)
    subject = subject_of(old)
    return f"{subject}: {fact}" if fact and subject and share_said(subject, fact) < 1 else fact


def _has_substance(piece: str) -> bool:
    return bool(set(content(CHANGE.sub("", piece))) - _FILLERS)


async def _said_just_before(bench: Workbench, turn: Memory) -> list[Memory]:
    """By the same person to the same audience, newest first. A turn's facts stand for it."""
    audience = await bench.alone(turn.owner_id)
    recent = await bench.memories.read(
        audience,
        lambda view: view.get(view.said_between(turn.said_at - A_MOMENT, turn.said_at, 20 * RECENT)),
        (Kind.FACT, Kind.TURN),
    )
    return [
        old
        for old in sorted(recent, key=lambda old: (old.said_at, old.id), reverse=True)
        if (old.owner_id, old.shared, old.speaker) == (turn.owner_id, turn.shared, turn.speaker)
        and came_before(old, turn)
        and (old.kind is Kind.FACT or (may_hold_fact(old.text) and not await has_facts(bench, old)))
    ][:RECENT]
