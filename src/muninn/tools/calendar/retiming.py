"""An entry's new time or length, from words that lean on the old one."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta

from muninn.errors import MuninnError
from muninn.toolbox import Context
from muninn.tools.calendar.adding import USUAL_LENGTH, read_time, refuse_the_past, timing_of
from muninn.tools.calendar.editing import Timing
from muninn.tools.calendar.entries import Item, Kind
from muninn.when import When, parse_duration
from muninn.when.durations import elapsed
from muninn.when.spelling import names_half_of_day

_UNCHANGED = re.compile(r"(?i),? ?\b(?:(?:at|on|but|the|that) )*(?:same (?:time|day)|that day)\b,?")
_WEEKLY = re.compile(
    r"(?i)weekly|(?:every|each) week|(?P<other>fortnightly|every (?:fortnight|other week|(?:2|two) weeks))"
)
_NEIGHBOUR = re.compile(
    r"(?i)\bthe (?:(?:next|following|previous) (?:day|week)|(?:day|week) (?:after|before)(?: that)?(?=$|,| at ))"
)


def spelled_out(to: str, old: date) -> str:
    """A move keeps what it is not told to change, so "Monday, same time" is "Monday". "The next day" follows `old`."""

    def neighbour(match: re.Match[str]) -> str:
        words = match[0].lower()
        return str(old + timedelta((7 if "week" in words else 1) * (-1 if re.search("previous|before", words) else 1)))

    if weekly := _WEEKLY.fullmatch(to):
        return f"every {'other ' if weekly['other'] else ''}{old:%A}"
    return _NEIGHBOUR.sub(neighbour, _UNCHANGED.sub(" ", to).strip())


def is_new_time(ctx: Context, to: str) -> bool:
    return ctx.times.understands(spelled_out(to, ctx.now.date()))


def shift_in(to: str) -> timedelta | None:
    """How far "an hour earlier" or "a week later, same time" moves something."""
    shift = re.fullmatch(r"(?i)(?:by )?(.+) (later|earlier)|by (.+)", _UNCHANGED.sub(" ", to).strip())
    by = parse_duration(shift[1] or shift[3]) if shift else None
    return -by if shift and by and (shift[2] or "").lower() == "earlier" else by


def shifted(moment: datetime, by: timedelta) -> datetime:
    """Whole days keep the time on the clock."""
    return elapsed(moment, by) if by.seconds else moment + by


def new_timing(ctx: Context, item: Item, to: str) -> tuple[Timing, When]:
    """A new time keeps the old day and half of the day; a new day keeps the old time; the length stays."""
    old, end = (moment.astimezone(ctx.now.tzinfo) for moment in (item.on.start, item.on.end))
    if change := re.fullmatch(r"(?i)(?P<how>lasting|ending) (?P<amount>.+)|(?P<by>.+) (?P<way>longer|shorter)", to):
        when = When(old, True, True)
        return timing_of(when, _new_length(ctx, item, change)), when
    keeps_day, to = _WEEKLY.fullmatch(to), spelled_out(to, old.date())
    if by := shift_in(to):
        when = When(shifted(old, by), not item.on.all_day, True)
    else:
        when = read_time(ctx, f"in {to}" if parse_duration(to) and not to.lower().startswith("in ") else to, "to")
        clock = (when.start if when.has_time else old).timetz()
        start = datetime.combine((when.start if (when.has_day or when.rrule) and not keeps_day else old).date(), clock)
        if when.has_time and not item.on.all_day and not (when.has_day or names_half_of_day(to)):
            readings = [start.replace(hour=start.hour % 12 + half) for half in (0, 12)]
            start = min(readings, key=lambda reading: (reading <= ctx.now, abs(reading - old)))
        new_end = when.end and when.end + (start - when.start)
        when = replace(when, start=start, end=new_end, has_time=when.has_time or not item.on.all_day)
    refuse_the_past(ctx, when, "To when?", "to")
    if not when.has_time:
        when = replace(when, end=when.end or when.start + (end - old))
    return timing_of(when, USUAL_LENGTH if item.on.all_day else item.on.end - item.on.start), when


def _new_length(ctx: Context, item: Item, change: re.Match[str]) -> timedelta:
    if item.kind is not Kind.EVENT or item.on.all_day:
        raise MuninnError("Only an event with a start time has a length that I can change.")
    start = item.on.start.astimezone(ctx.now.tzinfo)
    if change["how"] == "ending":
        end = read_time(ctx, change["amount"], "to").start
        clocks = [end.hour] if names_half_of_day(change["amount"]) else [end.hour % 12, end.hour % 12 + 12]
        length = min((start.replace(hour=hour, minute=end.minute) - start) % timedelta(1) for hour in clocks)
    else:
        length = parse_duration(change["amount"] or change["by"]) or timedelta()
        if change["way"]:
            length = item.on.end - item.on.start + (length if change["way"].lower() == "longer" else -length)
    if length <= timedelta():
        raise MuninnError("That would leave it no time at all. Say how long it should last.")
    return length
