"""What a reading starts from, and what it can end in."""

import calendar
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import Self

from muninn.errors import MuninnError

DAY = timedelta(days=1)


class UnclearTime(MuninnError):
    """A time that needs a question back. The message is the question."""


class NotATime(UnclearTime):
    """Words that are not a time phrase at all."""


@dataclass(frozen=True)
class When:
    start: datetime
    """Midnight when no time of day was given. For a recurrence, the first occurrence."""
    has_time: bool
    has_day: bool
    end: datetime | None = None
    """Exclusive, as in iCalendar: "3 to 7 May" ends at the midnight that begins 8 May."""
    rrule: str | None = None
    """An RFC 5545 RRULE value, to be expanded in wall time. Its UNTIL is in UTC."""


@dataclass(frozen=True)
class Viewpoint:
    """When and where a phrase is said."""

    now: datetime
    day_first: bool = True
    looks_back: bool = False
    """Whether "Friday" and "in May" mean the latest one, as in a question about the past."""

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def country(self) -> str:
        return country_of(str(self.now.tzinfo))

    def at(self, day: date, since_midnight: timedelta = timedelta()) -> datetime:
        """That wall time. Going through UTC makes one in the spring gap land just after it."""
        wall = datetime.combine(day, time(), self.now.tzinfo) + since_midnight
        return wall.astimezone(UTC).astimezone(self.now.tzinfo)

    def seen_from(self, moment: datetime) -> Self:
        return replace(self, now=moment, looks_back=False)

    def on(self, year: str | None, month: int, day: int) -> date:
        """That date; with no year, its next occurrence."""
        step = -1 if self.looks_back else 1
        years = [self.full_year(year)] if year else range(self.today.year, self.today.year + 9 * step, step)
        for number in years:
            if 0 < month <= 12 and 0 < day <= calendar.monthrange(number, month)[1]:
                found = date(number, month, day)
                if year or (found - self.today).days * step >= 0:
                    return found
        name = f"{day} {calendar.month_name[month]} {year or ''}".strip() if 0 < month <= 12 else f"month {month}"
        raise UnclearTime(f"There is no {name}. Which date do you mean?")

    def full_year(self, year: str) -> int:
        """Two digits name the year at most thirty ahead."""
        latest = self.today.year + 30
        return int(year) if len(year) > 2 else latest - (latest - int(year)) % 100


@cache
def country_of(zone: str) -> str:
    """The ISO code of a time zone's country, or nothing for a zone such as UTC."""
    from babel.core import get_global

    return str(get_global("zone_territories").get(get_global("zone_aliases").get(zone, zone), ""))
