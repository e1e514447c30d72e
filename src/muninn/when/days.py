"""From the pieces of a phrase to the day that they name."""

import calendar
from collections.abc import Iterable
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from muninn.when.basics import DAY, NotATime, UnclearTime
from muninn.when.feasts import feast_day
from muninn.when.names import STEPS, WEEKDAYS
from muninn.when.periods import unit_around
from muninn.when.pieces import Pieces

HALF_A_YEAR = timedelta(183)


def named_day(pieces: Pieces) -> date | None:
    """None when the pieces name no day."""
    dated = pieces.month is not None or pieces.day_number is not None
    if sum([pieces.day is not None, pieces.feast is not None, pieces.rank is not None]) > 1:
        raise NotATime("That names two different days.")
    if pieces.rank is not None:
        return _ranked(pieces)
    if pieces.day:
        return _agreed(pieces, _moved(pieces, pieces.day))
    if feast := pieces.feast:
        years = _years(pieces, reach=1)
        return _agreed(pieces, _chosen(pieces, (feast_day(feast, year, pieces.view.country) for year in years)))
    if dated:
        return _agreed(pieces, _dated(pieces))
    if pieces.weekday is not None and not pieces.year:
        return _weekday(pieces, pieces.weekday)
    if pieces.weekday is None and (pieces.unit == ("week", 1) or (pieces.clock and (pieces.unit or pieces.year))):
        return _moved(pieces, pieces.view.today)
    if pieces.year and pieces.is_anchored:
        return date(pieces.year, 1, 1)
    if pieces.year or pieces.unit or pieces.which:
        raise NotATime("That is a period, not a day.")
    return None


def beside(day: date, weekday: int, direction: int) -> date:
    """The nearest such weekday after `day`, or before it."""
    return day + direction * timedelta((weekday - day.weekday()) * direction % 7 or 7)


def _moved(pieces: Pieces, day: date) -> date:
    """As in "today next year"."""
    name, steps = pieces.unit or ("week", 0)
    return day + relativedelta(year=pieces.year, weeks=steps * (name == "week"), months=steps * (name == "month"))


def _agreed(pieces: Pieces, day: date) -> date:
    if pieces.month not in (None, day.month) or pieces.day_number not in (None, day.day):
        raise NotATime("That names two different days.")
    if pieces.weekday not in (None, day.weekday()):
        raise UnclearTime(f"{day.day} {day:%B} is a {day:%A}. Which day do you mean?")
    return day


def _years(pieces: Pieces, reach: int) -> list[int]:
    this = pieces.view.today.year
    return [pieces.year] if pieces.year else list(range(this - reach, this + reach + 1))


def _chosen(pieces: Pieces, candidates: Iterable[date]) -> date:
    """Of days in order, the one that "next", "last", "this" or no such word points to."""
    days, today, step = list(candidates), pieces.view.today, STEPS.get(pieces.which or "", 0)
    if step < 0 or (pieces.view.looks_back and not step):
        return max((day for day in days if day < today or (day == today and not step)), default=days[0])
    coming = min((day for day in days if day > today or (day == today and not step)), default=days[-1])
    if pieces.weekday not in (None, coming.weekday()):
        # Last year's date is exactly one weekday off, as a slip is, so only a recent one is believed.
        recent = (day for day in days if today - HALF_A_YEAR < day < today and day.weekday() == pieces.weekday)
        return max(recent, default=coming)
    return coming


def _dated(pieces: Pieces) -> date:
    view, month, number = pieces.view, pieces.month, pieces.day_number
    if number is None or (pieces.year and month is None):
        raise NotATime("That is a period, not a day.")
    if pieces.unit:
        first, end = unit_around(view.today, *pieces.unit)
        if pieces.unit[0] == "month":
            return view.on(str(first.year), first.month, number)
        week = [first + timedelta(ahead) for ahead in range((end - first).days)]
        return next((day for day in week if day.day == number), first)
    if month is not None:
        view.on(str(pieces.year or ""), month, number)  # raises when there is no such date
        return _chosen(pieces, _existing((year, month, number) for year in _years(pieces, reach=8)))
    months = [view.today + relativedelta(months=ahead) for ahead in range(-2, 29)]
    if not (days := _existing((each.year, each.month, number) for each in months)):
        raise UnclearTime(f"No month has a day {number}. Which date do you mean?")
    if pieces.weekday is None or view.looks_back:
        return _chosen(pieces, days)
    fitting = (day for day in days if day.weekday() == pieces.weekday and day >= view.today.replace(day=1))
    return next(fitting, days[-1])


def _existing(dates: Iterable[tuple[int, int, int]]) -> list[date]:
    return [date(year, month, day) for year, month, day in dates if 0 < day <= calendar.monthrange(year, month)[1]]


def _weekday(pieces: Pieces, weekday: int) -> date:
    today, which = pieces.view.today, pieces.which
    ahead = weekday - today.weekday()
    if pieces.unit and pieces.unit[0] != "week":
        raise UnclearTime(f"Which {WEEKDAYS[weekday].title()} of that month do you mean?")
    if pieces.unit or which in ("next", "last", "previous"):
        return today + timedelta(ahead + 7 * (pieces.unit[1] if pieces.unit else STEPS[which or ""]))
    if which in ("this", "current"):
        if ahead >= 0 or pieces.view.looks_back:
            return today + timedelta(ahead)
        if today.weekday() < calendar.FRIDAY:
            name = WEEKDAYS[weekday].title()
            raise UnclearTime(f'Do you mean "this past {name}" or "this coming {name}"?')
    return beside(today, weekday, -1 if which == "past" or (pieces.view.looks_back and not which) else 1)


def _ranked(pieces: Pieces) -> date:
    """The first Friday of July, the 15th day of next month, the end of the year."""
    today, position = pieces.view.today, pieces.rank or 0
    if pieces.day_number is not None:
        raise NotATime("That names two different days.")
    if pieces.month:
        periods = [unit_around(date(year, pieces.month, 1), "month") for year in _years(pieces, reach=1)]
    elif pieces.unit:
        periods = [unit_around(today, *pieces.unit)]
    elif pieces.year:
        periods = [unit_around(date(pieces.year, 1, 1), "year")]
    elif pieces.weekday is not None:
        periods = [unit_around(today, "month", ahead) for ahead in range(5)]
    else:
        raise NotATime("Of which month?")
    found = []
    for first, end in periods:
        days = [first + DAY * ahead for ahead in range((end - first).days)]
        days = [day for day in days if pieces.weekday in (None, day.weekday())]
        found += days[-1:] if position < 0 else days[position - 1 : position]
    if not found:
        raise UnclearTime("There is no such day. Which date do you mean?")
    return _chosen(pieces, found)
