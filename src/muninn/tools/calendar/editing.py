"""Writing and changing one entry's iCalendar text. Whatever is not changed is kept as it came."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import TYPE_CHECKING

from muninn.tools.calendar.recurrence import check_rules, parsed

if TYPE_CHECKING:
    from icalendar import Calendar, Component, Event

ALL_DAY_COUNTS_FROM = timedelta(hours=9)  # so that nobody is reminded at midnight


@dataclass(frozen=True)
class Timing:
    """Dates for whole days, where `end` is the day after. Otherwise times with a zone."""

    start: date
    end: date
    rule: str | None = None


def written(components: Sequence[Component]) -> str:
    return bytes.decode(wrapped(components).to_ical())


def wrapped(components: Sequence[Component]) -> Calendar:
    from icalendar import Calendar

    calendar = Calendar(VERSION="2.0", PRODID="-//Muninn//Calendar//EN")
    calendar.subcomponents = list(components)
    return calendar


def new(uid: str, title: str, timing: Timing, notice: Sequence[timedelta], now: datetime, **details: str) -> str:
    """`details` are further text properties, such as `location`."""
    from icalendar import Event

    event = Event()
    for name, value in {"uid": uid, "dtstamp": now.astimezone(UTC), "summary": title, **details}.items():
        if value:
            event.add(name, value)
    _set_timing(event, timing)
    _set_notice(event, notice)
    check_rules(wrapped([event]), now.date())
    return written([event])


class Editor:
    def __init__(self, ics: str, now: datetime) -> None:
        self._calendar = parsed(ics)
        self._now = now

    @property
    def ics(self) -> str:
        return written(self._calendar.subcomponents)

    def move(self, timing: Timing) -> None:
        """Move a single entry, or give a series a new rule, which ends its old exceptions."""
        with self._changing(self._master or self._calendar.events[0]) as event:
            for name in ("RRULE", "RDATE", "EXDATE", "RECURRENCE-ID"):
                event.pop(name, None)
            _set_timing(event, timing)
        self._calendar.subcomponents = [*self._calendar.timezones, event]
        check_rules(self._calendar, self._now.date())

    def shift_series(self, by: timedelta, length: timedelta) -> None:
        """Change a series' time of day and length. What was skipped or moved stays so."""
        for each in self._calendar.events:
            with self._changing(each) as event:
                if "RECURRENCE-ID" in event:
                    event.add("RECURRENCE-ID", event.pop("RECURRENCE-ID").dt + by)
                    continue
                skipped = event.exdates
                event.pop("EXDATE", None)
                for moment in skipped:
                    event.add("EXDATE", moment + by)
                for rule in event.rrules:
                    if "UNTIL" in rule and by > timedelta():
                        rule["UNTIL"] = [rule["UNTIL"][0] + by]
                _set_timing(event, Timing(event.start + by, event.start + by + length))

    def move_one(self, slot: str, timing: Timing) -> None:
        exception = self._exception(slot)
        if exception is None and self._master:
            exception = deepcopy(self._master)
            for name in ("RRULE", "RDATE", "EXDATE"):
                exception.pop(name, None)
            exception.add("RECURRENCE-ID", self._slot(slot))
            self._calendar.add_component(exception)
        assert exception is not None
        with self._changing(exception) as event:
            _set_timing(event, timing)

    def skip(self, slot: str) -> None:
        if (exception := self._exception(slot)) and not self._master:
            exception["STATUS"] = "CANCELLED"
        elif self._master:
            self._calendar.subcomponents = [each for each in self._calendar.subcomponents if each is not exception]
            with self._changing(self._master) as event:
                event.add("EXDATE", self._slot(slot))

    def set_notice(self, notice: Sequence[timedelta]) -> None:
        for each in self._calendar.events:
            with self._changing(each) as event:
                _set_notice(event, notice)

    def set_text(self, **properties: str) -> None:
        """Those that are empty stay as they were."""
        for each in self._calendar.events:
            with self._changing(each) as event:
                for name in filter(properties.get, properties):
                    event.pop(name, None)
                    event.add(name, properties[name])

    def make_copy(self, uid: str, label: str) -> None:
        for event in self._calendar.events:
            event.uid, event.summary = uid, f"{event.summary or ''} {label}".strip()

    @property
    def _master(self) -> Event | None:
        return next((event for event in self._calendar.events if "RECURRENCE-ID" not in event), None)

    def _slot(self, slot: str) -> date:
        """In the series' own zone, as other programs expect."""
        if "T" not in slot:
            return date.fromisoformat(slot)
        moment, zone = datetime.fromisoformat(slot), getattr(self._master and self._master.start, "tzinfo", None)
        return moment.astimezone(zone) if zone and moment.tzinfo else moment

    def _exception(self, slot: str) -> Event | None:
        return next((event for event in self._calendar.events if self._slot(slot) == event.RECURRENCE_ID), None)

    @contextmanager
    def _changing(self, event: Event) -> Iterator[Event]:
        yield event
        event.DTSTAMP = self._now  # SEQUENCE is left alone: raising it would outrank the organiser's next update


def _set_timing(event: Event, timing: Timing) -> None:
    from icalendar import Alarm, vRecur

    was_all_day = "DTSTART" in event and not isinstance(event.start, datetime)
    if "DTSTART" in event and (change := (not isinstance(timing.start, datetime)) - was_all_day):
        for alarm in event.subcomponents:
            if isinstance(alarm, Alarm) and isinstance(alarm.TRIGGER, timedelta):
                alarm.TRIGGER += change * ALL_DAY_COUNTS_FROM
    for name in ("DTSTART", "DTEND", "DURATION"):
        event.pop(name, None)
    for name, value in {"DTSTART": timing.start, "DTEND": timing.end}.items():
        # iCalendar has no other way to name the second 1:30 of the night when clocks go back.
        event.add(name, value.astimezone(UTC) if isinstance(value, datetime) and value.fold else value)
    if timing.rule:
        event.add("RRULE", vRecur.from_ical(timing.rule))


def _set_notice(event: Event, notice: Sequence[timedelta]) -> None:
    from icalendar import Alarm

    event.subcomponents = [each for each in event.subcomponents if each.name != "VALARM"]
    for before in notice:
        alarm = Alarm(ACTION="DISPLAY", DESCRIPTION="Reminder")
        alarm.TRIGGER = -before if isinstance(event.start, datetime) else ALL_DAY_COUNTS_FROM - before
        event.add_component(alarm)
