"""The ways that people plainly ask what is on, and when."""

import re

from muninn.phrasing import WHAT_ABOUT, with_asides
from muninn.toolbox import Call, Context
from muninn.tools.calendar.feature import CALENDAR, capability
from muninn.tools.calendar.naming import is_period
from muninn.tools.calendar.pointing import SHOWN, existing, plainly_named

_WHAT_IS = r"(?:(?:tell|show) me )?what(?:'?s| is)"
_HAVE_WE = r"(?:do (?:i|we) have|have (?:i|we)(?: got)?)"
_PLANNED = r"(?: (?:on|planned|booked|scheduled|happening|going on|coming up))"
_DIARY = rf"(?:{CALENDAR}|(?:my|our|the) (?:agenda|schedule|plans?))"
_HOW_DOES = r"(?:what|how)(?:'?s| is| does)"
_LOOK = r"(?: look(?:ing)?(?: like)?)"
_OWN_PERIODS = {"day": "today", "week": "this week", "month": "this month", "morning": "this morning", "afternoon": "this afternoon"}  # fmt: skip
_WHEN = r"(?: (?P<when>.+?))??"


@capability.reflex(
    *with_asides(
        r"(?:what|which|show|list|read|tell|any|(?:do i have|have i got|are there) any)(?: me| are| out| all| my| the)* (?P<kind>reminders|timers|alarms|appointments|events|meetings|plans)"
        rf"(?: {_HAVE_WE}| are there| are)?(?: set| running| going|{_PLANNED})?{_WHEN}",
        r"how (?:long|much time|much longer)(?: is|'?s| have i got)?(?: left)? on (?:the|my)(?: \w+)? (?P<kind>timer)(?P<when>)",
        r"is there an? (?P<kind>timer|alarm) (?:set|going|running|on)(?P<when>)",
        r"is (?:the|my)(?: \w+)? (?P<kind>timer) (?:still )?(?:going|running|on)(?P<when>)",
        r"what (?:did i ask|have i asked) you to remind me (?:about|of|to do)(?P<when>)",
        rf"(?:{_WHAT_IS} (?:next )?(?:on|in)|show(?: me)?|read(?: me)?|check|(?:is there |{_HAVE_WE} )?anything (?:on|in)|what {_HAVE_WE} (?:on|in)) {_DIARY}{_WHEN}",
        rf"(?:{_WHAT_IS}(?:{_PLANNED}| {_DIARY}(?: like)?)|what {_HAVE_WE}{_PLANNED}?|what (?:am i|are we) (?:doing|up to)) (?P<when>.+?)",
        rf"(?:(?:is there |{_HAVE_WE} )?anything{_PLANNED}|{_HAVE_WE} (?:anything|plans)|(?:run|take|walk) me through|(?:am i|are we) (?:busy|doing anything)) (?P<when>.+?)",
        rf"{_HOW_DOES} {_DIARY}{_LOOK}{_WHEN}",
        rf"{_WHAT_IS} coming up{_WHEN}|what {_HAVE_WE} (?:on|coming up)",
    )
)
async def _list(ctx: Context, match: re.Match[str]) -> Call | None:
    when, kind = match["when"] or "", match.groupdict().get("kind")
    if when and not is_period(ctx, when):
        return None
    return Call("calendar_list", {"when": when} | ({"pinned_kind": kind} if kind else {}))


@capability.reflex(rf"{_HOW_DOES} (?:my|our) (?P<when>.+?)(?:{_LOOK}| like)(?: (?P<later>.+))?")
async def _own_day(ctx: Context, match: re.Match[str]) -> Call | None:
    """Without "my", "what does Friday look like" may be about the weather."""
    when = match["later"] or _OWN_PERIODS.get(match["when"].lower(), match["when"])
    is_ours = not match["later"] or match["when"].lower() in _OWN_PERIODS
    return Call("calendar_list", {"when": when}) if is_ours and is_period(ctx, when) else None


@capability.reflex(
    *with_asides(
        r"(?:am i|are we) (?:free|available) (?P<when>.+?)",
        rf"{_HAVE_WE} (?:any )?time (?P<when>.+?)",
        r"is (?P<when>.+) (?:free|clear)",
    )
)
async def _free(ctx: Context, match: re.Match[str]) -> Call | None:
    return Call("calendar_free", {"when": match["when"]}) if is_period(ctx, match["when"]) else None


@capability.reflex(
    r"(?P<asks>when|(?:what|which) (?:time|day|date)|where)(?:'?s| is| are| do (?:i|we) have| (?:am i|are we)(?: \w+ing| due| booked in)?(?: to| at| for)?| does)"
    r" (?P<what>.+?)(?: set for| due| start| go off)?(?: again| on)?",
    r"(?:remind me|tell me|do you know|check) (?P<asks>when|what (?:time|day)|where) (?P<what>.+?) (?:is|starts)(?: again)?",
    r"(?P<asks>how long)(?:'?s| is)?(?: it)?(?: left)? (?:until|till?|on|before) (?P<what>.+)",
    rf"(?P<asks>){_HAVE_WE} (?P<what>.*\b(?:reminder|alarm|appointment)\b.*?)(?: set| booked)?",
)
async def _find(ctx: Context, match: re.Match[str]) -> Call | None:
    what, asks = match["what"], match["asks"].lower()
    items = [item for item in await plainly_named(ctx, what) if item.on.location or asks != "where"]
    return Call("calendar_find", {"what": what}) if items else None


@capability.reflex(r"how (?:long|much time|much longer)(?:'?s| is)?(?: left| to go)?")
async def _time_left(ctx: Context, _match: re.Match[str]) -> Call | None:
    ours = not ctx.previous or ctx.previous.call.tool.startswith("calendar_")
    return Call("calendar_find", {"what": "timer"}) if ours and await existing(ctx, "timer") else None


@capability.reflex(rf"{WHAT_ABOUT}(?P<other>.+)")
async def _the_same_of_another(ctx: Context, match: re.Match[str]) -> Call | None:
    if not (last := ctx.just_did(*SHOWN)):
        return None
    if is_period(ctx, other := match["other"]):
        return Call("calendar_free" if last.call.tool == "calendar_free" else "calendar_list", {"when": other})
    return Call("calendar_find", {"what": other}) if await existing(ctx, other) else None
