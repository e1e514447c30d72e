"""Dates and times as people say them. Rules each take a piece off the front until nothing is left."""

import calendar
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from muninn.when.basics import NotATime, UnclearTime, Viewpoint, When
from muninn.when.durations import DURATION, elapsed, read_offset

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
DAY_PARTS = {"morning": 9, "lunchtime": 12, "afternoon": 15, "evening": 18, "night": 20}
HOLIDAYS = {"christmas eve": (12, 24), "christmas": (12, 25), "new year'?s eve": (12, 31), "new year'?s?": (1, 1),
            "halloween": (10, 31), "valentine'?s": (2, 14)}  # fmt: skip

_WEEKDAY = r"(?P<weekday>(?:mon|tues?|wed(?:s|nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)\.?"
_MONTH = "(?P<month>" + "|".join([*map(str.lower, calendar.month_name[1:]), "sept", *MONTHS]) + r")\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (?P<year>\d{4}))?"
_HALF = r"(?P<half>[ap])\.?m\.?"


@dataclass
class _Pieces:
    reader: Viewpoint
    day: date | None = None
    weekday: int | None = None
    weeks_ahead: int | None = None
    clock: tuple[int, int] | None = None
    clock_is_exact: bool = False
    minutes_before: int = 0
    day_part: str | None = None
    offset: tuple[relativedelta, timedelta] | None = None

    def put(self, **pieces: object) -> None:
        for name, value in pieces.items():
            if getattr(self, name) not in (None, False, value):
                raise NotATime("That names two different times. Which one do you mean?")
            setattr(self, name, value)


_RULES: list[tuple[re.Pattern[str], Callable[[_Pieces, re.Match[str]], None]]] = []


def _rule(*patterns: str) -> Callable[[Callable[[_Pieces, re.Match[str]], None]], None]:
    return lambda take: _RULES.extend((re.compile(rf"(?:{p})(?![\w:/])[ ,]*"), take) for p in patterns)


@_rule(rf"(?:in|after) (?:about |around |like )?(?P<length>{DURATION})(?:'?s?'? ?time| from now)?",
       rf"(?P<length>{DURATION})(?:from now|later|from|after|(?P<ago>ago|before))")  # fmt: skip
def _offset(pieces: _Pieces, match: re.Match[str]) -> None:
    offset, on_clock = read_offset(match["length"])
    pieces.put(offset=(-offset, -on_clock) if match.groupdict().get("ago") else (offset, on_clock))


@_rule(r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)", rf"{_DAY}(?: of)? ?{_MONTH}{_YEAR}",
       rf"{_MONTH} ?(?:the )?{_DAY}(?! ?[ap]m){_YEAR}")  # fmt: skip
def _date(pieces: _Pieces, match: re.Match[str]) -> None:
    month = int(match["month"]) if match["month"].isdigit() else MONTHS.index(match["month"][:3]) + 1
    pieces.put(day=pieces.reader.on(match["year"], month, int(match["day"])))


@_rule(r"(\d\d?)/(\d\d?)(?:/(\d{4}|\d\d))?", r"(\d\d?)[.-](\d\d?)[.-](\d{4})")
def _numeric_date(pieces: _Pieces, match: re.Match[str]) -> None:
    first, second = int(match[1]), int(match[2])
    day, month = (first, second) if first > 12 or (pieces.reader.day_first and second <= 12) else (second, first)
    pieces.put(day=pieces.reader.on(match[3], month, day))


@_rule(r"(\d\d?)(?:st|nd|rd|th)")
def _day_of_month(pieces: _Pieces, match: re.Match[str]) -> None:
    today, day = pieces.reader.now.date(), int(match[1])
    month = today + relativedelta(months=day < today.day)
    pieces.put(day=pieces.reader.on(str(month.year), month.month, day))


@_rule(*(f"{name}(?: day)?" for name in HOLIDAYS))
def _holiday(pieces: _Pieces, match: re.Match[str]) -> None:
    month, day = next(on for name, on in HOLIDAYS.items() if re.match(name, match[0]))
    pieces.put(day=pieces.reader.on(None, month, day))


@_rule(r"day after tomorrow|day before yesterday|today|yesterday|tomm?orr?ow|tmrw?|tomoz?|tonight|tonite")
def _near_day(pieces: _Pieces, match: re.Match[str]) -> None:
    days = {"day a": 2, "day b": -2, "yes": -1, "tod": 0, "ton": 0, "t": 1}
    ahead = next(ahead for start, ahead in days.items() if match[0].startswith(start))
    pieces.put(day=pieces.reader.now.date() + timedelta(ahead))
    if match[0].startswith("ton"):
        pieces.put(day_part="night")


@_rule(rf"(?:(?P<which>this coming|this|next|coming) )?{_WEEKDAY}")
def _weekday(pieces: _Pieces, match: re.Match[str]) -> None:
    pieces.put(
        weekday=WEEKDAYS.index(match["weekday"][:3]), weeks_ahead=1 if match["which"] == "next" else pieces.weeks_ahead
    )


@_rule(r"next week")
def _next_week(pieces: _Pieces, _match: re.Match[str]) -> None:
    pieces.put(weeks_ahead=1)


@_rule(r"(this |in the )?(morning|lunchtime|afternoon|evening|night)")
def _day_part(pieces: _Pieces, match: re.Match[str]) -> None:
    pieces.day_part = match[2]
    if match[1] == "this ":
        pieces.put(day=pieces.reader.now.date())


@_rule(r"(?:12 )?(noon|midday|midnight)")
def _noon(pieces: _Pieces, match: re.Match[str]) -> None:
    pieces.put(clock=(24 if match[1] == "midnight" else 12, 0), clock_is_exact=True)


@_rule(rf"(?:a )?(?P<minute>half|quarter|\d\d?)(?: minutes)? (?P<side>past|after|to) (?P<hour>\d\d?)(?: ?{_HALF})?",
       rf"(?P<minute>half) (?P<hour>\d\d?)(?: ?{_HALF})?",
       rf"(?P<hour>\d\d?)(?:(?:[:. ]| oh )(?P<minute>\d\d?)(?::00)?)? ?(?:o'? ?clock ?)?{_HALF}",
       rf"(?P<hour>\d\d?)(?P<minute>\d\d) ?{_HALF}",
       r"(?P<hour>\d\d?)(?: (?P<minute>[0-5]\d))?(?= (?:tonight|tomorrow|this |in the ))",
    r"(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d)(?::00)?| ?o'? ?clock)",
       r"(?:at|by|for|around|about) (?:about |around |like )?(?P<hour>\d\d?)(?: (?P<minute>[0-5]\d))?(?: ?ish)?"
       r"(?! ?(?:[ap]\.?m|o'? ?clock|past|to |oh |noon|\.\d|\d))")  # fmt: skip
def _clock(pieces: _Pieces, match: re.Match[str]) -> None:
    found = match.groupdict()
    hour = int(found["hour"])
    minute = {"half": 30, "quarter": 15, None: 0}.get(found["minute"]) or int(found["minute"] or 0)
    if hour > 23 or minute > 59:
        raise UnclearTime(f'There is no time "{match[0].strip()}". What time do you mean?')
    if found.get("half") and hour <= 12:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    if found.get("side") == "to":
        pieces.minutes_before, minute = minute, 0
    exact = bool(found.get("half")) or hour > 12 or found["hour"].startswith("0")
    pieces.put(clock=(hour, minute), clock_is_exact=exact)


@_rule(r"on|at|the|of|by|for|around|about|like|later|sharp|@")
def _filler(_pieces: _Pieces, _match: re.Match[str]) -> None:
    pass


def read_moment(text: str, view: Viewpoint) -> When:
    text = f"at {text}" if re.fullmatch(r"\d\d?(?: \d\d)?", text) else text
    pieces, position = _Pieces(view), 0
    while position < len(text):
        match, take = next(((m, take) for rule, take in _RULES if (m := rule.match(text, position))), (None, None))
        if not match or not take:
            raise NotATime("When do you mean?")
        take(pieces, match)
        position = match.end()
    return _resolve(pieces)


def _resolve(pieces: _Pieces) -> When:
    day, timed = _day(pieces), bool(pieces.clock or pieces.day_part)
    if pieces.offset:
        offset, on_clock = pieces.offset
        if on_clock and (day or timed):
            raise NotATime("That names two different times. Which one do you mean?")
        if on_clock or not offset:
            return When(elapsed(pieces.reader.now + offset, on_clock), has_time=True, has_day=True)
        day = (day or pieces.reader.now.date()) + offset
    if timed:
        return When(_moment(pieces, day), has_time=True, has_day=day is not None)
    if day is None:
        raise NotATime("When do you mean?")
    return When(datetime.combine(day, time(), pieces.reader.now.tzinfo), has_time=False, has_day=True)


def _day(pieces: _Pieces) -> date | None:
    today = pieces.reader.now.date()
    if pieces.weekday is None:
        return pieces.day or (today + timedelta(weeks=1) if pieces.weeks_ahead else None)
    if pieces.day and pieces.day.weekday() != pieces.weekday:
        raise UnclearTime(f"{pieces.day.day} {pieces.day:%B} is a {pieces.day:%A}. Which day do you mean?")
    ahead = pieces.weekday - today.weekday()
    return pieces.day or today + timedelta(ahead + 7 if pieces.weeks_ahead else ahead % 7 or 7)


def _moment(pieces: _Pieces, day: date | None) -> datetime:
    hour, minute = pieces.clock or (DAY_PARTS[pieces.day_part or ""], 0)
    if pieces.clock_is_exact or not pieces.clock:
        hours = [hour + 24 if pieces.day_part == "night" and hour < 5 else hour]
    elif pieces.day_part == "night" and hour % 12 < 5:
        hours = [hour % 12 + 24]
    elif pieces.day_part:
        hours = [
            hour % 12 + (0 if pieces.day_part == "morning" or (hour == 11 and pieces.day_part == "lunchtime") else 12)
        ]
    else:  # a bare hour is one when people are awake
        hours = [hour, hour + 12] if 7 <= hour <= 11 else [hour % 12 + 12]
    days = [day] if day else [pieces.reader.now.date(), pieces.reader.now.date() + timedelta(1)]
    moments = [
        # Through UTC and back, so that a time in the spring gap lands just after it.
        (
            datetime.combine(each, time(), pieces.reader.now.tzinfo)
            + timedelta(hours=h, minutes=minute - pieces.minutes_before)
        )
        .astimezone(UTC)
        .astimezone(pieces.reader.now.tzinfo)
        for each in days
        for h in hours
    ]
    return next((moment for moment in moments if moment.timestamp() > pieces.reader.now.timestamp()), moments[0])
