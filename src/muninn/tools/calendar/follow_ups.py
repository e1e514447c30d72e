"""New entries that lean on another: "and again at 9", "one for the rice", "an hour before the concert"."""

import re
from datetime import datetime

from muninn.errors import MuninnError
from muninn.toolbox import Call, Context
from muninn.tools.calendar.add_reflexes import REMIND_ME, SET, like_the_last
from muninn.tools.calendar.entries import Item, Kind
from muninn.tools.calendar.feature import capability
from muninn.tools.calendar.pointing import entries_of, last_step, target
from muninn.tools.calendar.retiming import is_new_time, new_timing, shift_in, shifted
from muninn.when import parse_duration

_ANOTHER = r"(?:another(?: one)?|one(?: more)?|a (?:new|second) one)"
_A_REMINDER = rf"(?:{REMIND_ME}|{SET}reminder(?: for)?)"


def _spelled(ctx: Context, moment: datetime) -> str:
    return f"{moment.astimezone(ctx.now.tzinfo):%Y-%m-%d at %I:%M %p}"


async def _timed_entry(ctx: Context, what: str) -> Item | None:
    items = await entries_of(ctx, await target(ctx, what))
    return items[0] if len({item.id for item in items}) == 1 and not items[0].on.all_day else None


@capability.reflex(
    rf"(?:and (?:also )?(?:{_ANOTHER} )?|(?:set |add |make )?{_ANOTHER} )(?P<rest>.*\bto .+?)(?: too| as well)?"
)
async def _another_reminder(ctx: Context, match: re.Match[str]) -> Call | None:
    cancelled = ctx.just_did("calendar_cancel")
    if not (ctx.just_did("calendar_remind") or (cancelled and "reminder" in cancelled.call.args["what"])):
        return None
    words, when = ctx.times.take_out(match["rest"])
    return Call("calendar_remind", {"text": words[3:], "when": when}) if when and words.startswith("to ") else None


@capability.reflex(
    rf"(?:and )?(?:then )?(?:(?:the same )?again|(?:add |set )?{_ANOTHER}),? (?P<when>.+?)(?: too| as well)?"
)
async def _the_same_at_another_time(ctx: Context, match: re.Match[str]) -> Call | None:
    item = await _timed_entry(ctx, "it") if last_step(ctx, "calendar_remind", "calendar_add") else None
    if not item or item.on.rule or not (is_new_time(ctx, match["when"]) or shift_in(match["when"])):
        return None
    try:
        timing, when = new_timing(ctx, item, match["when"])
    except MuninnError:
        return None
    if when.rrule or when.start == item.on.start or not isinstance(timing.end, datetime):
        return None
    if item.kind is Kind.REMINDER:
        return Call("calendar_remind", {"text": item.on.title, "when": _spelled(ctx, when.start)})
    period = f"{_spelled(ctx, when.start)} until {timing.end:%I:%M %p}"
    return Call("calendar_add", {"title": item.on.title, "when": period, "location": item.on.location})


@capability.reflex(
    rf"(?:and )?(?:set |start )?{_ANOTHER} for the (?P<label>[a-z ]+?)(?:,| for|, for|:)? (?P<length>(?:\d|\w+ (?:min|hour|sec)).*)",
    rf"(?:and )?(?:set |start )?{_ANOTHER} for (?P<length>.+?)(?: for the (?P<label>[a-z ]+))?",
)
async def _another_timer(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("calendar_timer")
    length = last and like_the_last(last.receipt.subject["length"], match["length"])
    return Call("calendar_timer", {"length": length, "label": match["label"] or ""}) if length else None


@capability.reflex(
    rf"{_A_REMINDER} (?P<length>.+?) (?P<way>before|after) (?P<what>.+?) to (?P<text>.+)",
    rf"{_A_REMINDER} to (?P<text>.+?) (?P<length>(?:half an|\w+) (?:min|hour|day|week)\w*) (?P<way>before|after) (?P<what>.+)",
)
async def _counted_from_an_event(ctx: Context, match: re.Match[str]) -> Call | None:
    length = parse_duration(re.sub(r"(?i)^the ", "a ", match["length"]))
    if not length or not (item := await _timed_entry(ctx, match["what"])):
        return None
    anchor, length = (item.on.start, -length) if match["way"].lower() == "before" else (item.on.end, length)
    moment = shifted(anchor.astimezone(ctx.now.tzinfo), length)
    return Call("calendar_remind", {"text": match["text"], "when": _spelled(ctx, moment)})
