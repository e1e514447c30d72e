"""Stretches of the calendar: "this week", "the weekend", "last summer", "in May 2023"."""

import re
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from muninn.when.basics import DAY, Viewpoint
from muninn.when.durations import DURATION, read_offset, with_plain_amounts
from muninn.when.names import MONTH, STEPS, month_number, rank

Days = tuple[date, date]
"""The first day, and the day after the last."""

_SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
_SOUTHERN_COUNTRIES = ("AR", "AU", "BO", "BR", "BW", "CL", "MZ", "NA", "NZ", "PE", "PY", "UY", "ZA", "ZM", "ZW")
_WHICH = r"(?:(?P<which>this|current|next|following|last|previous|past|(?:this )?(?:up)?coming) )?"
_UNIT = re.compile(rf"{_WHICH}(?P<unit>week|weekend|month|quarter|year)(?: (?P<twice>after next|before last))?")
_NAMED = re.compile(
    rf"{_WHICH}(?P<name>{MONTH}|{'|'.join(_SEASONS)})(?:,? (?:of )?(?P<year>\d{{4}}|(?:this|next|last) year))?"
)
_PART_OF = re.compile(r"(?P<part>early|mid|late|middle|(?:[1-4]\w\w|last) week(?:end)?)(?: of| in)? (?P<whole>.+)")
_ROLLING = re.compile(rf"(?P<which>next|coming|last|past) (?P<length>{DURATION}|fortnight)")


def read_period(text: str, view: Viewpoint) -> Days | None:
    text = re.sub(r"^(?:(?:in|during|over|for|on|at|within|sometime|later|earlier|all|of) )*", "", text)
    text = re.sub(r"^(?:the )?(past|coming) (week|month|year)$", r"\1 1 \2", text).removeprefix("the ")
    if (part := _PART_OF.fullmatch(text)) and (whole := read_period(part["whole"], view)):
        return _part_of(whole, part["part"])
    if text.startswith("rest of ") and (whole := read_period(text[8:], view)):
        return max(whole[0], view.today), whole[1]
    if re.fullmatch(r"(?:year )?(?:19|20)\d\d", text):
        return date(int(text[-4:]), 1, 1), date(int(text[-4:]) + 1, 1, 1)
    if match := _UNIT.fullmatch(text):
        return unit_around(view.today, match["unit"], STEPS.get(match["twice"] or match["which"], 0))
    if match := _NAMED.fullmatch(text):
        return _named(match, view)
    if match := _ROLLING.fullmatch(text.replace(" few ", " 3 ").replace(" fortnight", " 2 weeks")):
        offset, _ = read_offset(with_plain_amounts(match["length"]))
        if offset:
            back = match["which"] in ("last", "past")
            return (view.today - offset if back else view.today), (view.today if back else view.today + offset) + DAY
    return None


def unit_around(day: date, unit: str, steps: int = 0) -> Days:
    """The week, weekend, month, quarter or year that holds `day`, moved on by `steps`. Weeks begin on Monday."""
    if unit.startswith("week"):
        monday = day + timedelta(7 * steps - day.weekday())
        return monday + timedelta(5 if unit == "weekend" else 0), monday + timedelta(7)
    months = {"month": 1, "quarter": 3, "year": 12}[unit]
    first = date(day.year, day.month - (day.month - 1) % months, 1) + relativedelta(months=months * steps)
    return first, first + relativedelta(months=months)


def _part_of(whole: Days, part: str) -> Days:
    """A third of a period, or one of its weeks or weekends."""
    first, end = whole
    if "week" not in part:
        third, place = (end - first) / 3, {"early": 0, "late": 2}.get(part, 1)
        return first + third * place, end if place == 2 else first + third * (place + 1)
    place = rank(part.split()[0])
    start = end - timedelta(7) if place < 0 else first + timedelta(7 * (place - 1))
    return (
        unit_around(start, "weekend", int(start.weekday() == 6))
        if part.endswith("end")
        else (start, start + timedelta(7))
    )


def _year_number(words: str, view: Viewpoint) -> int:
    """Of "2023" or "next year"."""
    return view.full_year(words) if words.isdigit() else view.today.year + STEPS.get(words.split()[0], 0)


def _named(match: re.Match[str], view: Viewpoint) -> Days:
    if month := _SEASONS.get(match["name"]):
        month, months = ((month + 5) % 12 + 1 if view.country in _SOUTHERN_COUNTRIES else month), 3
    else:
        month, months = month_number(match["name"]), 1

    def during(year: int) -> Days:
        return date(year, month, 1), date(year, month, 1) + relativedelta(months=months)

    if match["year"]:
        return during(_year_number(match["year"], view))
    today, step = view.today, STEPS.get(match["which"], 0)
    nearby = [during(today.year + ahead) for ahead in range(-2, 2)]
    if step < 0:
        return max(days for days in nearby if days[1] <= today)
    if step > 0:
        return min(days for days in nearby if days[0] > today)
    if view.looks_back:
        return max(days for days in nearby if days[0] <= today)
    return min(days for days in nearby if days[1] > today)
