"""What a phrase for one moment is made of. Each rule takes one piece off the front."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from muninn.when.basics import NotATime, Viewpoint


@dataclass
class Pieces:
    view: Viewpoint
    day: date | None = None
    """One that is known outright, such as "tomorrow"."""
    year: int | None = None
    month: int | None = None
    day_number: int | None = None
    feast: str | None = None
    weekday: int | None = None
    rank: int | None = None
    """Which such weekday, or which day, of a month or a week: 2 for the second, -1 for the last."""
    which: str | None = None
    """The "next" or "last" before a weekday, a date or a feast."""
    unit: tuple[str, int] | None = None
    """("month", 1) for "next month"."""
    neighbour: tuple[int, int] | None = None
    """The weekday and the direction in "the Monday after"."""
    offset: tuple[relativedelta, timedelta] | None = None
    is_anchored: bool | None = None
    """The offset counts from the words that follow it."""
    clock: tuple[int, int, int] | None = None
    clock_is_exact: bool | None = None
    """It needs no choice between morning and evening."""
    day_part: str | None = None
    number: int | None = None
    """One after a day, which may be an hour or a date."""

    def put(self, **pieces: object) -> None:
        for name, value in pieces.items():
            if value is not None and getattr(self, name) not in (None, value):
                raise NotATime("That names two different times.")
            if value is not None:
                setattr(self, name, value)


Take = Callable[[Pieces, re.Match[str]], None]


class Rules(list[tuple[re.Pattern[str], Take]]):
    """Patterns in order of precedence, and the decorator that adds to them."""

    def __call__(self, *patterns: str) -> Callable[[Take], None]:
        return lambda take: self.extend((re.compile(rf"(?:{p})(?![\w:/]|\.\d)[ ,.-]*"), take) for p in patterns)
