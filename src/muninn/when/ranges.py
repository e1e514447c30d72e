"""A start with an end: "9-10:30", "at 3 for an hour", "3 to 7 May"."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from muninn.when.basics import DAY, NotATime, UnclearTime, Viewpoint, When
from muninn.when.durations import DURATION, elapsed, read_offset
from muninn.when.moments import read_moment
from muninn.when.names import MONTH, WEEKDAY

LONGEST_WRAP = timedelta(days=330)
"""Longer than this, an end that falls in the next year is a slip, as in "7 to 3 May"."""
_TO = r"(?: ?- ?| (?:to|until|till?|through|thru) )"
_CLOCK = r"(?:\d\d?(?:[:.]\d\d)?(?: ?[ap]m| o'clock)?|noon|midday|midnight)"
_LENGTH = re.compile(rf"\b(?:for|lasting) (?:about |around )?({DURATION})(?:starting |beginning |from (?!now))?")
_CLOCKS = re.compile(
    rf"(?:^| )(?P<lead>from |at )?(?P<first>{_CLOCK})(?P<link>{_TO})(?P<last>{_CLOCK})(?![\w:/-]|\.\d)(?!,? \d{{4}})(?! (?:of )?{MONTH}\b)"
)
_NTH = r"(?:the )?(\d\d?)(?:st|nd|rd|th)?"
_DAYS_OF_A_MONTH = [
    (re.compile(rf"^(?:from |on )?{_NTH}{_TO}{_NTH} (?:of )?({MONTH}(?:,? \d{{4}})?)$"), r"\1 \3 to \2 \3"),
    (re.compile(rf"^(?:from |on )?({MONTH}) {_NTH}{_TO}{_NTH}(,? \d{{4}})?$"), r"\2 \1\4 to \3 \1\4"),
]


def read_range(text: str, view: Viewpoint) -> When:
    """A range, or failing that a single moment."""
    text = re.sub(r"\bbetween (.+?) and ", r"from \1 to ", text)
    if length := _LENGTH.search(text):
        with suppress(NotATime):
            return _lasting(read_moment(without(text, length), view), length[1])
    for pattern, both_dates in _DAYS_OF_A_MONTH:
        text = pattern.sub(both_dates, text)
    if (clocks := _CLOCKS.search(text)) and not _is_date(clocks, view):
        with suppress(NotATime):
            return _between_clocks(clocks, without(text, clocks), view)
    try:
        return read_moment(text, view)
    except NotATime:
        for link in re.finditer(_TO, text):
            with suppress(NotATime):
                return _between_moments(text[: link.start()].removeprefix("from "), text[link.end() :], view)
        raise


def without(text: str, match: re.Match[str]) -> str:
    return " ".join(f"{text[: match.start()]} {text[match.end() :]}".split()).strip(" ,")


def _is_date(match: re.Match[str], view: Viewpoint) -> bool:
    """Whether "4-22" cannot be hours, or "Friday 7-6" gives the very date of the coming Friday."""
    if match["link"] != "-" or match["lead"] or not (match["first"] + match["last"]).isdigit():
        return False
    first, last = int(match["first"]), int(match["last"])
    if max(first, last) > 24 or (min(first, last) < 7 and max(first, last) > 12):
        return True
    with suppress(UnclearTime):
        if first > last and re.search(rf"\b{WEEKDAY},?$", match.string[: match.start()]):
            return 0 <= (read_moment(match.string, view).start.date() - view.today).days <= 7
    return False


def _lasting(when: When, length: str) -> When:
    offset, on_clock = read_offset(length)
    return replace(when, end=elapsed(when.start + offset, on_clock))


def _between_clocks(match: re.Match[str], day: str, view: Viewpoint) -> When:
    first, last = match["first"], match["last"]
    if first.isdigit() and match["link"] == " to " and match["lead"] != "from ":
        if match["lead"] or int(first) > 19:
            raise NotATime("Those are minutes before the hour.")
        hour_only = re.fullmatch(r"(\d+)([ap]m)?", last)
        if first in ("5", "10") and hour_only and (not hour_only[2] or int(hour_only[1]) < int(first)):
            raise UnclearTime(f'Do you mean "{first} minutes to {last}" or "from {first} to {last}"?')
    if (half := re.fullmatch(r"(\d+).*([ap])m", last)) and (hour := re.fullmatch(r"([1-9]|1[0-2])([:.]\d\d)?", first)):
        same_half = int(hour[1]) % 12 <= int(half[1]) % 12
        first += "am" if (half[2] == "a") == same_half else "pm"
    when = read_moment(f"{day} at {first}".strip(), view)
    end = read_moment(f"at {last}", view).start
    step = DAY / 2 if re.fullmatch(r"([1-9]|1[0-2])([:.]\d\d| o'clock)?", last) else DAY
    begins = timedelta(hours=when.start.hour, minutes=when.start.minute)
    length = (timedelta(hours=end.hour, minutes=end.minute) - begins) % step or step
    return replace(when, end=view.at(when.start.date(), begins + length))


def _between_moments(opening: str, closing: str, view: Viewpoint) -> When:
    if (week := re.search(r" (?:this|next|last) week$", closing)) and re.fullmatch(WEEKDAY, opening):
        opening += week[0]
    first, last = read_moment(opening, view), read_moment(closing, view)
    if first.has_time != last.has_time and not (first.has_time and first.has_day):
        raise NotATime("That is one moment, not two.")
    if last.has_day and not first.has_day:
        first = read_moment(opening, view.seen_from(view.at(last.start.date())))
    elif last.start <= first.start or not last.has_day:
        last = read_moment(closing, view.seen_from(first.start))
        if last.start - first.start > LONGEST_WRAP:
            raise UnclearTime("That ends before it starts. When do you mean?")
    end = last.start if last.has_time else view.at(last.start.date() + DAY)
    if end <= first.start:
        raise UnclearTime("That ends before it starts. When do you mean?")
    return replace(first, has_day=first.has_day or last.has_day, end=end)
