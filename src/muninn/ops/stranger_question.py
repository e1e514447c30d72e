"""Questions such as "was there a stranger in the basement at 3am?", answered from the audit log by code."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from muninn.conversation import wording
from muninn.conversation.reflex import LONGEST_CHARACTERS
from muninn.household.audit import Event
from muninn.household.names import name_key
from muninn.ops.rights import require
from muninn.toolbox import Context, Feature, Role
from muninn.when import UnclearTime, describe_moment
from muninn.words import count

feature = Feature("stranger_question")

LATELY = timedelta(days=7)
AROUND = timedelta(hours=1)
MOST_LISTED = 5

_STRANGER = r"strangers?|intruders?|(?:unknown|unfamiliar|strange) (?:person|people|voices?|speakers?|visitors?)"
_NOT_KNOWN = r"(?:that |who )?(?:you|we) (?:did|do)(?:n'?t| not) (?:know|recogni[sz]e)"
_WHO = (
    rf"(?:(?:(?:a|an|any) )?(?:{_STRANGER})"
    rf"|(?:any|some)(?:one|body) (?:unknown|unfamiliar|strange|{_NOT_KNOWN})"
    rf"|(?:a|any) voices? {_NOT_KNOWN})"
)
_ASKS_WHETHER = r"(?:tell me|check|see|do you know|i(?: want|'d like| need) to know) (?:if|whether)"
_CAME = r"(?:been|spoken?|speak|talk(?:ed)?|came(?: by| in)?|come(?: by| in)?)"
_FORMS = (
    rf"{_ASKS_WHETHER} there (?:was|were|has been|have been) {_WHO}",
    rf"{_ASKS_WHETHER} {_WHO} (?:was|were|(?:has |have )?{_CAME})",
    rf"{_ASKS_WHETHER} you(?: have|'ve)? (?:heard|noticed) {_WHO}",
    rf"(?:was|were|is|are|has|have|did)(?: there(?: been)?)? {_WHO}(?: {_CAME})?",
    rf"(?:did|have) (?:you|we) (?:hear|heard|notice|noticed|see|seen|have|had|get) {_WHO}",
    rf"(?=any){_WHO}",
)
_QUESTION = re.compile(rf"(?i)(?:{'|'.join(_FORMS)})(?: (?:to|with) you)?(?P<rest> .*)?")
_LATELY = re.compile(r"|lately|recently|earlier|at all|(?:while|when) (?:i was|we were) (?:away|out|gone|on holiday)")
_EVERYWHERE = re.compile(
    r"\b(?:(?:in|at|around) (?:the |our |my )?(?:house|home|flat|apartment)|here|anywhere|around$)\b"
)
_SOME_ROOM = re.compile(r"in (?:the|our|my) (?P<room>[a-z]+(?: room)?)\b")


@feature.before_turn
async def answer(ctx: Context) -> str | None:
    if not (question := _question_in(ctx.message.text)):
        return None
    for room, phrase in await _readings(ctx, name_key(question["rest"] or "")):
        if window := _window(ctx, phrase):
            require(ctx.person, Role.ADULT, "ask who has been here")
            events = await ctx.house.audit.events(since=window[0], until=window[1], kind="stranger", room=room)
            return await _report(ctx, events, room, *window)
    return None


def _question_in(text: str) -> re.Match[str] | None:
    """A reason may stand before or after it, but no second request, which would go unanswered."""
    sentences = re.split(r"(?<=[^.]{3}[.?!])\s+", text) if len(text) <= LONGEST_CHARACTERS else []
    found = {each: _QUESTION.fullmatch(wording.bare(each).rstrip("?")) for each in sentences}
    if any(not match and (each.endswith("?") or wording.starts_request(each)) for each, match in found.items()):
        return None
    questions = [match for match in found.values() if match]
    return questions[0] if len(questions) == 1 else None


async def _readings(ctx: Context, rest: str) -> list[tuple[str | None, str]]:
    """The ways to split the words into a room and a time, likeliest first."""
    known = {*(name_key(room.name) for room in await ctx.house.rooms.all()), *await ctx.house.audit.rooms()}
    readings: list[tuple[str | None, str]] = [(None, _EVERYWHERE.sub("", rest))]
    for room in sorted(known, key=len, reverse=True):
        phrase, found = re.subn(rf"\b(?:(?:in|at|on|by) )?(?:the |our |my )?{re.escape(room)}\b", "", rest)
        readings += [(room, phrase)] * found
    if other := _SOME_ROOM.search(rest):
        readings.append((other["room"], rest.replace(other[0], "")))
    return [(room, " ".join(phrase.split())) for room, phrase in readings]


def _window(ctx: Context, phrase: str) -> tuple[datetime, datetime] | None:
    """The stretch of the past that the words mean, erring on the wide side. None if they are no time."""
    now, times = ctx.now, replace(ctx.times, looks_back=True)
    if _LATELY.fullmatch(phrase):
        return now - LATELY, now
    if phrase in ("now", "right now", "just now"):
        return now - AROUND, now
    if re.fullmatch(
        r"last night|overnight|(?:in|during) the night|while (?:i|we) (?:slept|(?:was|were) (?:asleep|sleeping))",
        phrase,
    ):
        return times.at(now.date(), timedelta(hours=-6)), min(now, times.at(now.date(), timedelta(hours=8)))
    since, phrase = phrase.startswith("since "), phrase.removeprefix("since ")
    if rolling := re.fullmatch(r"(?:in|over|during|within) the (?:last|past) (.*(?:hour|minute)s?)", phrase):
        since, phrase = True, f"{rolling[1] if ' ' in rolling[1] else f'1 {rolling[1]}'} ago"
    phrase = re.sub(r"^last night (?=at|around|about)|(?<=[\dmt]) last night$", "", phrase)  # the latest such hour
    try:
        start, end = times.span(phrase)
    except UnclearTime:
        return None
    if start > now:
        start, end = start - timedelta(1), end - timedelta(1)
    if since:
        return start, now
    return (start - AROUND if end - start <= AROUND else start), min(end, now)


async def _report(ctx: Context, events: list[Event], room: str | None, start: datetime, end: datetime) -> str:
    """It names the window, so that a misread time shows."""
    where = f" in the {room}" if room else ""
    when = f"between {describe_moment(start, ctx.now)} and {describe_moment(end, ctx.now)}"
    if not events:
        latest = await ctx.house.audit.events(kind="stranger", limit=1)
        last = f" The last one anywhere was on {_visit(ctx, latest[0])}." if latest else ""
        return f"No stranger spoke to me{where} {when}. I only know of those who speak to me.{last}"
    lines = [f"- {_visit(ctx, event)}" for event in events[:MOST_LISTED]]
    lines += [f"- and {count(len(events) - MOST_LISTED, 'earlier time')}"] * (len(events) > MOST_LISTED)
    return "\n".join([f"Yes, someone I do not know spoke to me{where} {when}. I did not keep what was said.", *lines])


def _visit(ctx: Context, event: Event) -> str:
    return f"{describe_moment(event.at, ctx.now)}, " + (f"in the {event.room}" if event.room else f"on {event.detail}")
