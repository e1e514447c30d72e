"""What a question asks for: its words, and the people and days that it names."""

import calendar
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from muninn.when.names import MONTHS
from muninn.words import FUNCTION_WORDS, key_words, tokens

MAX_WORDS = 24
UNSPACED = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")  # Thai, Lao, kana and Han
_ASKING = frozenset(
    "what when where which who whom whose why how would could should will can might may likely as by if not no "  # noqa: SIM905
    "so than then there into out up t ll ve re d m been being ever both many much kind kinds type types "
    "tell told say said mention mentioned know remember".split()
)
_DAY = r"(?P<{}>\d\d?)(?:st|nd|rd|th)?\b"
_DATE = re.compile(
    rf"\b(?:{_DAY.format('before')} (?:of )?)?(?P<month>{'|'.join(MONTHS)})\b"
    rf"(?: {_DAY.format('after')})?(?:,? ?(?:of )?(?P<year>(?:19|20)\d\d)\b)?|\b(?:in|during|of) (?P<only_year>(?:19|20)\d\d)\b"
)
_DAYS_AGO = {
    "today": (0, 0),
    "this morning": (0, 0),
    "yesterday": (1, 1),
    "last night": (1, 1),
    "this week": (6, 0),
    "last week": (13, 3),
    "last month": (60, 14),
}
_ASKS_WHEN = re.compile(r"\b(?:^when|how long|(?:what|which) (?:year|month|day|date|time))\b")
TELLS_WHEN = re.compile(
    r"(?i)\b(?:yesterday|today|tonight|tomorrow|ago|since|recently|(?:mon|tues|wednes|thurs|fri|satur|sun)day|"
    rf"(?:last|next|this) \w+|week(?:end)?s?|months?|years?|(?:19|20)\d\d|{'|'.join(MONTHS)})\b"
)


@dataclass(frozen=True)
class Question:
    topic: str
    """The text without the speakers' names, which would drown its meaning."""
    words: list[str]
    """Those worth searching for."""
    speakers: list[str]
    about_asker: bool
    days: tuple[date, date] | None
    """The first and the last."""
    asks_when: bool


def search_words(text: str) -> list[str]:
    """In a script that puts no spaces between words, each pair of characters stands for one."""
    words = [word for word in key_words(text) if word not in _ASKING]
    return [part for word in words for part in (_pairs(word) if UNSPACED.search(word) else [word])]


def _pairs(run: str) -> list[str]:
    return [run[start : start + 2] for start in range(max(len(run) - 1, 1))]


def read_question(text: str, speakers: Iterable[str], today: date) -> Question:
    present, lower = tokens(text), text.lower()
    named = [name for name in speakers if (parts := tokens(name)) and parts[0] in set(present) - FUNCTION_WORDS]
    names = {part for name in named for part in tokens(name)}
    topic = re.sub(r"(\w+)(?:['’]s)?", lambda word: "" if word[1].casefold() in names else word[0], text)
    words = search_words(topic)
    return Question(
        topic if words else text,
        list(dict.fromkeys(words or present))[:MAX_WORDS],
        named,
        about_asker=not named and bool({"i", "my"} & set(present)),
        days=_days(lower, today),
        asks_when=bool(_ASKS_WHEN.search(lower)),
    )


def _days(text: str, today: date) -> tuple[date, date] | None:
    for match in _DATE.finditer(text):
        if year := match["only_year"]:
            return date(int(year), 1, 1), date(int(year), 12, 31)
        day = match["before"] or match["after"]
        if not (day or match["year"] or text[: match.start()].endswith(("in ", "of ", "during ", "last "))):
            continue  # "may" and "march" are also verbs, and April is a name
        month = MONTHS.index(match["month"]) + 1
        with suppress(ValueError):
            first = date(int(match["year"] or today.year - (month > today.month)), month, int(day or 1))
            return first, first if day else first.replace(day=calendar.monthrange(first.year, month)[1])
    for phrase, (earliest, latest) in _DAYS_AGO.items():
        if phrase in text:
            return today - timedelta(earliest), today - timedelta(latest)
    return None
