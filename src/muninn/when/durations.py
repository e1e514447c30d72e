"""Lengths of time: "an hour and a half", "2h30m", "three weeks"."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from dateutil.relativedelta import relativedelta

from muninn.words import with_digits

_UNITS = {
    "seconds": r"seconds?|secs?|s",
    "minutes": r"minutes?|mins?|m",
    "hours": r"hours?|hrs?|h",
    "days": r"days?|d",
    "weeks": r"weeks?|wks?|w",
    "fortnights": r"fortnights?",
    "months": r"months?",
    "years": r"years?|yrs?",
}
_UNIT = "|".join(_UNITS.values())
_AMOUNT = r"\d{1,6}(?:\.\d+)?"
DURATION = rf"(?:{_AMOUNT}[ -]?(?:{_UNIT})(?![a-z]),? ?(?:and )?)+"
LONGEST_WORDS = 10
_LEAD_IN = "for|in|about|like|around"
_SPOKEN = [
    (r"\b(?:a )?couple (?:of )?", "2 "),
    (r"(\d+) and a half", r"\1.5"),
    (r"\b3 (?:quarters|4ths?) of an hour", "45 minutes"),
    (r"\b(?:a |1 )?quarter (?:of an )?hour", "15 minutes"),
    (rf"\b(?:a )?half[ -](?:an? )?(?=(?:{_UNIT})\b)", "0.5 "),
    (rf"\b(?:an?|another) (?=(?:{_UNIT})\b)", "1 "),
    (rf"(\d+) ({_UNIT}) and a half", r"\1.5 \2"),
    (r"(\d+) ?(?:hours?|hrs?|h) ?(\d\d)$", r"\1 hours \2 minutes"),
]


def with_plain_amounts(phrase: str) -> str:
    """Lower case, single spaces, and every spoken amount as a number."""
    phrase = " ".join(with_digits(phrase).split())
    for pattern, replacement in _SPOKEN:
        phrase = re.sub(pattern, replacement, phrase)
    return phrase


def read_offset(text: str) -> tuple[relativedelta, timedelta]:
    """`text` matches DURATION. Days and more count on the calendar; hours and less, on a stopwatch."""
    offset, seconds = relativedelta(), 0.0
    for number, word in re.findall(rf"({_AMOUNT})[ -]?([a-z]+)", text):
        unit, amount = next(unit for unit, forms in _UNITS.items() if re.fullmatch(forms, word)), float(number)
        if months := amount * {"months": 1, "years": 12}.get(unit, 0):
            offset += relativedelta(months=int(months), days=round(months % 1 * 30))
        elif days := amount * {"days": 1, "weeks": 7, "fortnights": 14}.get(unit, 0):
            offset += relativedelta(days=int(days))
            seconds += days % 1 * 86400
        else:
            seconds += amount * {"hours": 3600, "minutes": 60}.get(unit, 1)
    return offset, timedelta(seconds=round(seconds))


def parse_duration(phrase: str) -> timedelta | None:
    """A fixed length, so never months or years."""
    text = re.sub(rf"^(?:(?:{_LEAD_IN}) )+", "", with_plain_amounts(phrase))
    if not re.fullmatch(DURATION, text):
        return None
    offset, on_clock = read_offset(text)
    return None if offset.months or offset.years else timedelta(offset.days) + on_clock


def durations_in(text: str) -> Iterator[tuple[str, str, str]]:
    """Each length in a sentence, taken whole, between what stands before it and after it."""
    words, start = list(re.finditer(r"\S*[^\s,;:.]", text)), 0
    while start < len(words):
        first, start = words[start], start + 1
        if re.fullmatch(_LEAD_IN, first[0].lower()):
            continue
        for size, last in reversed(list(enumerate(words[start - 1 :][:LONGEST_WORDS]))):
            if parse_duration(length := text[first.start() : last.end()]):
                yield text[: first.start()], length, text[last.end() :]
                start += size
                break


def elapsed(start: datetime, length: timedelta) -> datetime:
    """`length` later on a stopwatch, whatever the wall clock does meanwhile."""
    return (start.astimezone(UTC) + length).astimezone(start.tzinfo)
