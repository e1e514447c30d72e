"""One moment, from a phrase in plain spelling. Rules take pieces off the front until nothing is left."""

import re
from datetime import date, datetime, timedelta

from muninn.when import clock_rules, day_rules
from muninn.when.basics import DAY, NotATime, UnclearTime, Viewpoint, When
from muninn.when.days import beside, named_day
from muninn.when.durations import elapsed
from muninn.when.names import DAY_PARTS
from muninn.when.pieces import Pieces, Rules

SMALL_HOURS = 5
"""Before this hour, it is still the night of the day before."""

_rule = Rules([*clock_rules.rule, *day_rules.rule])


@_rule(r"(?<=[a-z] )(\d\d?)", r"(?<=[a-z], )(\d\d?)")
def _number(pieces: Pieces, match: re.Match[str]) -> None:
    pieces.put(number=int(match[1]))


@_rule(r"on|at|the|of|by|for|around|about|like|later|earlier|early|late|sharp|exactly|roughly|approximately|ish",
       r"some ?time|all day|or so|in(?= (?:the |this |next |last |\d\d?/))")  # fmt: skip
def _filler(_pieces: Pieces, _match: re.Match[str]) -> None:
    pass


def read_moment(text: str, view: Viewpoint) -> When:
    pieces = _take_apart(text, view)
    offset, on_clock = pieces.offset or (None, None)
    if offset and not pieces.is_anchored and pieces.weekday is not None and not (pieces.month or pieces.day_number):
        day: date | None = _in_week_of(view.today + offset, pieces)
    elif offset and pieces.weekday is not None and (pieces.feast or pieces.day) and pieces.is_anchored:
        weekday, pieces.weekday = pieces.weekday, None
        anchor = (named_day(pieces) or view.today) + offset
        day = anchor + timedelta(weekday - anchor.weekday())
    else:
        day = named_day(pieces)
        if pieces.offset and not pieces.is_anchored and day not in (None, view.today):
            raise NotATime("That names two different times.")
        day = (day or view.today) + offset if offset else day
    if pieces.neighbour:
        day = beside(day or view.today, *pieces.neighbour)
    if pieces.offset and (on_clock or not offset):
        return When(elapsed(_counted_from(pieces, day), pieces.offset[1]), has_time=True, has_day=True)
    if pieces.clock or pieces.day_part:
        return When(_moment(pieces, day), has_time=True, has_day=day is not None)
    if day is None:
        raise NotATime("When do you mean?")
    return When(view.at(day), has_time=False, has_day=True)


def read_part_of_day(text: str, view: Viewpoint) -> tuple[datetime, datetime] | None:
    """The bounds of "tomorrow afternoon". None for a phrase with a time of day, or with no part of one."""
    pieces = _take_apart(text, view)
    if pieces.clock or not pieces.day_part or (pieces.offset and pieces.offset[1]):
        return None
    when, part = read_moment(text, view), DAY_PARTS[pieces.day_part]
    day = when.start.date() if when.has_day else view.today
    return view.at(day, timedelta(hours=part.begins)), view.at(day, timedelta(hours=part.ends))


def _take_apart(text: str, view: Viewpoint) -> Pieces:
    text = f"at {text}" if re.fullmatch(r"\d\d?(?: \d\d)?", text) else text
    pieces, position = Pieces(view), 0
    while position < len(text):
        for pattern, take in _rule:
            if match := pattern.match(text, position):
                take(pieces, match)
                position = match.end()
                break
        else:
            raise NotATime("When do you mean?")
    if pieces.number is not None:
        _place_number(pieces, pieces.number)
    return pieces


def _place_number(pieces: Pieces, number: int) -> None:
    """It is an hour in "tomorrow 9" and a date in "Monday 21"."""
    if pieces.weekday is not None and pieces.day_number is None and (pieces.clock or not pieces.day_part):
        coming = beside(pieces.view.today - DAY, pieces.weekday, 1)
        if pieces.clock or number > 12:
            return pieces.put(day_number=number)
        if number == coming.day:
            raise UnclearTime(f"Do you mean {coming.day} {coming:%B}, or {number} o'clock?")
    if not 0 < number <= 12 or not (pieces.day or pieces.day_part or pieces.day_number or pieces.weekday is not None):
        raise NotATime("That is a number, not a time.")
    return pieces.put(clock=(number, 0, 0))


def _in_week_of(day: date, pieces: Pieces) -> date:
    """As in "Monday two weeks from now"."""
    if pieces.which or pieces.unit or pieces.day or pieces.feast or pieces.year:
        raise NotATime("That names two different days.")
    return day + timedelta((pieces.weekday or 0) - day.weekday())


def _counted_from(pieces: Pieces, day: date | None) -> datetime:
    """Where hours and minutes start counting: now, or the time in "an hour before noon"."""
    now = pieces.view.now
    if pieces.is_anchored and pieces.clock:
        return _moment(pieces, day)
    if pieces.clock or pieces.day_part or (pieces.is_anchored and day != now.date()):
        raise NotATime("That names two different times.")
    return now + (day - now.date()) if day else now


def _moment(pieces: Pieces, day: date | None) -> datetime:
    view = pieces.view
    _, minute, second = pieces.clock or (0, 0, 0)
    hours = _hours(pieces)
    if day is None or (day == view.today and view.now.hour < SMALL_HOURS and pieces.day_part == "night"):
        hours = sorted({*hours, *(hour - 24 for hour in hours if hour >= 24)})
    moments = [
        view.at(each, timedelta(hours=hour, minutes=minute, seconds=second))
        for each in ([day] if day else [view.today, view.today + DAY])
        for hour in hours
    ]
    return next((moment for moment in moments if moment.timestamp() > view.now.timestamp()), moments[0])


def _hours(pieces: Pieces) -> list[int]:
    """The hours since midnight that could be meant, earliest first."""
    part = DAY_PARTS.get(pieces.day_part or "")
    if not pieces.clock:
        return [part.usual] if part else []
    hour = pieces.clock[0]
    if part is None:  # a bare hour is one when people are awake
        return [hour] if pieces.clock_is_exact else [hour, hour + 12] if 7 <= hour <= 11 else [hour % 12 + 12]
    if part.ends > 24 and (hour % 24 < SMALL_HOURS or (hour == 12 and not pieces.clock_is_exact)):
        return [hour % 12 + 24]
    nearest = min((hour % 12, hour % 12 + 12), key=lambda each: abs(each - part.usual))
    meant = nearest if pieces.day_part == "lunch" else hour % 12 + (12 if part.usual >= 12 else 0)
    if pieces.clock_is_exact and hour not in (meant, 24):
        raise UnclearTime("That names two different times of day. Which do you mean?")
    return [hour if hour == 24 else meant]
