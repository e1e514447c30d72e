"""An entry is an event, a reminder or a timer. Its iCalendar text is the truth, and its occurrences follow from that."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from hashlib import sha256

from muninn.messages import Address


class Kind(StrEnum):
    EVENT = "event"
    REMINDER = "reminder"
    TIMER = "timer"


@dataclass(frozen=True)
class Entry:
    kind: Kind
    uid: str
    ics: str
    owner_id: int | None
    shared: bool
    address: Address | None = None
    """Where it was made, and so where its reminders go first."""
    outside: bool = False
    """Its text was written outside the household."""
    cancelled: bool = False
    id: int = 0
    """0 until it is saved."""
    next_ring: datetime | None = None

    @property
    def digest(self) -> str:
        return sha256(self.ics.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Occurrence:
    title: str
    start: datetime
    end: datetime
    all_day: bool
    location: str
    notes: str
    alarms: tuple[datetime, ...]
    rule: str
    """The series' RRULE, if it has one."""
    slot: str
    """Its place in a series, as an ISO date or time, wherever it has been moved since. Empty if it is in none."""


@dataclass(frozen=True)
class Item:
    """An occurrence, with what a listing needs of its entry."""

    id: int
    kind: Kind
    owner_id: int | None
    shared: bool
    outside: bool
    on: Occurrence
