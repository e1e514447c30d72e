"""The names of days, months and parts of the day, and patterns that match them."""

from typing import NamedTuple

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = ("january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
          "november", "december")  # fmt: skip
WEEKDAY = r"(?:(?:mon|tues?|wed(?:s|nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)"
MONTH = "(?:" + "|".join([*MONTHS, "sept", *(name[:3] for name in MONTHS)]) + ")"
ORDINAL = r"(?:\d\d?(?:st|nd|rd|th))"
STEPS = {"before last": -2, "last": -1, "previous": -1, "past": -1, "this past": -1, "next": 1, "following": 1,
         "after next": 2}  # fmt: skip


class DayPart(NamedTuple):
    """In hours since midnight."""

    begins: int
    usual: int
    ends: int


DAY_PARTS = {
    "early morning": DayPart(4, 7, 9),
    "1st thing": DayPart(5, 8, 9),
    "breakfast": DayPart(7, 8, 10),
    "morning": DayPart(5, 9, 12),
    "mid morning": DayPart(9, 10, 11),
    "late morning": DayPart(10, 11, 12),
    "lunch": DayPart(12, 12, 14),
    "early afternoon": DayPart(12, 13, 15),
    "afternoon": DayPart(12, 15, 18),
    "late afternoon": DayPart(15, 17, 18),
    "tea": DayPart(16, 17, 19),
    "dinner": DayPart(17, 18, 21),
    "supper": DayPart(18, 19, 22),
    "evening": DayPart(17, 18, 24),
    "late evening": DayPart(20, 21, 24),
    "night": DayPart(17, 20, 29),
    "bed": DayPart(20, 22, 24),
    "late night": DayPart(22, 23, 29),
}


def weekday_number(name: str) -> int:
    return [each[:2] for each in WEEKDAYS].index(name[:2].lower())


def month_number(name: str) -> int:
    return int(name) if name.isdigit() else [each[:3] for each in MONTHS].index(name[:3]) + 1


def rank(word: str) -> int:
    """3 for "3rd", -1 for "last"."""
    return -1 if word in ("last", "final") else int(word[:-2])
