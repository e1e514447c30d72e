"""Words such as "tomorrow" and "last year", replaced by what they meant when they were said."""

import re
from datetime import date, datetime, time

from dateutil.relativedelta import relativedelta

from muninn.when import TimeReader, describe_day
from muninn.when.names import WEEKDAYS
from muninn.words import with_digits

_WEEKDAY = "|".join(WEEKDAYS)
_AMOUNT = r"\d{1,2}|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_UNIT = "day|week|month|year"
_RELATIVE = re.compile(
    rf"""(?aix)(?<!\bthe\ )(?<!\bmy\ )(?<!\bour\ )(?<!\bher\ )(?<!\bhis\ )\b(?:(?P<after>since|until|till|from|by|of)\ |on\ )?(?:
        (?P<day>(?:the\ )?day\ (?:after\ tomorrow|before\ yesterday)|today|tonight|tomorrow|yesterday
            |this\ (?:morning|afternoon|evening)|(?:this|next)\ (?:{_WEEKDAY}))
        |last\ (?P<weekday>{_WEEKDAY}|night)
        |(?P<side>last|this|next)\ (?P<period>week|month|year)
        |(?P<back>{_AMOUNT})\ (?P<back_unit>{_UNIT})s?\ ago
        |in\ (?P<ahead>{_AMOUNT})\ (?P<ahead_unit>{_UNIT})s?(?:'?\ time)?
    )\b(?!'s)"""
)
_FUTURE = re.compile(r"(?i)\b(?:will|'ll|is|are|am|'m|'re|'s|starts?|due|moves?|leaves?|expires?|ends?)\b")


def resolve_dates(text: str, reader: TimeReader) -> str:
    """A bare weekday stays, since "bin day is Friday" names no date."""

    def absolute(match: re.Match[str]) -> str:
        if match["ahead"] and not _FUTURE.search(text):  # "I built it in two days"
            return match[0]
        day, unit = _meaning(match, reader)
        preposition, name = {
            "day": ("on", describe_day(day)),
            "week": ("in", f"the week of {describe_day(day - relativedelta(days=day.weekday()))}"),
            "month": ("in", f"{day:%B %Y}"),
            "year": ("in", f"{day:%Y}"),
        }[unit]
        return f"{match['after'] or preposition} {name}"

    return _RELATIVE.sub(absolute, text)


def first_date(text: str, reader: TimeReader) -> datetime | None:
    """When a fact became true, if its words say so."""
    match = _RELATIVE.search(text)
    if not match or resolve_dates(text, reader) == text:
        return None
    return datetime.combine(_meaning(match, reader)[0], time(), reader.now.tzinfo)


def _meaning(match: re.Match[str], reader: TimeReader) -> tuple[date, str]:
    """A day in the period that the words name, and the length of that period."""
    today = reader.now.date()
    words = {name: value.lower() for name, value in match.groupdict().items() if value}
    if "day" in words:
        return reader.parse(words["day"].removeprefix("the ")).start.date(), "day"
    if weekday := words.get("weekday"):
        back = 1 if weekday == "night" else (today.weekday() - WEEKDAYS.index(weekday) - 1) % 7 + 1
        return today - relativedelta(days=back), "day"
    if "side" in words:
        amount, unit = ["last", "this", "next"].index(words["side"]) - 1, words["period"]
    else:
        way = "back" if "back" in words else "ahead"
        amount, unit = 1 if words[way] in ("a", "an") else int(with_digits(words[way])), words[f"{way}_unit"]
        amount = -amount if way == "back" else amount
    return today + relativedelta(**{f"{unit}s": amount}), unit  # type: ignore[arg-type]
