"""iCalendar files as other programs write and read them. It blocks, so callers keep it off the event loop."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from functools import cache
from hashlib import sha256
from typing import TYPE_CHECKING
from zoneinfo import available_timezones

from muninn.errors import MuninnError
from muninn.tools.calendar import store
from muninn.tools.calendar.editing import wrapped, written
from muninn.tools.calendar.recurrence import check_rules, parsed
from muninn.tools.calendar.store import Expansion

if TYPE_CHECKING:
    from icalendar import Calendar, Event, Timezone

MOST_BYTES = 10_000_000
MOST_EVENTS = 20_000
MOST_PARTS_OF_AN_EVENT = 50
_TRAILING_SPACE = re.compile(rb"(?<![ \t])[ \t]++(?=\r?\n(?![ \t])|\Z)")  # before a fold, a space is text
_standard_zones = cache(available_timezones)


@dataclass(frozen=True)
class Incoming:
    """One event, with the exceptions to it if it repeats."""

    uid: str
    ics: str
    expansion: Expansion


@dataclass
class Contents:
    events: list[Incoming] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def read(text: str, zone: tzinfo, now: datetime) -> Contents:
    """An event that cannot be read is named among the problems, and does not stop the others."""
    contents = Contents()
    for calendar in _calendars(text):
        groups: defaultdict[str, list[Event]] = defaultdict(list)
        for event in calendar.events:
            if not event.uid:
                event.uid = sha256(event.to_ical()).hexdigest()[:32]
            if calendar.get("METHOD") == "CANCEL":
                event["STATUS"] = "CANCELLED"
            groups[event.uid].append(event)
        own_zones = [each for each in calendar.timezones if each.get("TZID") not in _standard_zones()]
        for uid, events in groups.items():
            try:
                ics = _standing_alone(events, own_zones, calendar.get("X-WR-TIMEZONE"), now.date())
                contents.events.append(Incoming(uid, ics, store.expand(ics, zone, now)))
            except Exception as error:  # the libraries raise many kinds for broken data
                contents.problems.append(f'"{str(events[0].get("SUMMARY", uid))[:60]}": {str(error)[:200]}')
        if others := sum(each.name in ("VTODO", "VJOURNAL") for each in calendar.subcomponents):
            contents.problems.append(f"Tasks and journal entries ({others}): I keep only events.")
    return contents


def _calendars(text: str) -> list[Calendar]:
    from icalendar import Calendar

    data = re.sub(r"\r(?!\n)", "\r\n", text.lstrip("\ufeff \t\r\n").replace("\0", "")).encode()
    if len(data) > MOST_BYTES or data.count(b"BEGIN:VEVENT") > MOST_EVENTS:
        raise MuninnError(
            f"That calendar is over {MOST_BYTES // 10**6} MB or {MOST_EVENTS} events. Export it in parts."
        )
    if not re.match(rb"(?i)BEGIN:VCALENDAR", data):
        raise MuninnError(
            "That is not an iCalendar file: it does not start with BEGIN:VCALENDAR. Export it as .ics, unzipped."
        )
    if not re.search(rb"(?i)END:VCALENDAR\s*\Z", data):
        raise MuninnError(
            "That iCalendar file does not end with END:VCALENDAR, so it may be cut short. Export it again."
        )
    try:
        calendars: list[Calendar] = Calendar.from_ical(_TRAILING_SPACE.sub(b"", data), multiple=True)
        if not [calendar.walk() for calendar in calendars]:
            raise ValueError("a BEGIN has no END")
    except Exception as error:
        raise MuninnError(f"That iCalendar file is damaged ({str(error)[:200]}). Export it again.") from None
    return calendars


def _standing_alone(events: list[Event], own_zones: list[Timezone], home_zone: str | None, today: date) -> str:
    import x_wr_timezone

    for event in events:
        _check(event)
        for name in ("ORGANIZER", "ATTENDEE"):  # or a server that is handed this copy would mail them all (RFC 6638)
            people = event.get(name, [])
            for person in people if isinstance(people, list) else [people]:
                person.params.setdefault("SCHEDULE-AGENT", "CLIENT")
    calendar = wrapped(events)
    if home_zone in _standard_zones():  # Google names a calendar's zone once, in place of each event's
        calendar = x_wr_timezone.to_standard(calendar, home_zone)
    check_rules(calendar, today)
    used = calendar.get_used_tzids() if own_zones else set()
    return written([*(each for each in own_zones if each.get("TZID") in used), *calendar.events])


def _check(event: Event) -> None:
    if "DTSTART" not in event:
        raise MuninnError("It has no start.")
    if len(event.walk()) > MOST_PARTS_OF_AN_EVENT:
        raise MuninnError(f"It has more than {MOST_PARTS_OF_AN_EVENT} alarms or other parts.")
    for name, problem in event.errors:
        if name in (None, "DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID"):
            raise MuninnError(f"Its {name or 'text'} cannot be read ({problem}).")
    zone = event["DTSTART"].params.get("TZID")
    if zone and isinstance(event.start, datetime) and event.start.tzinfo is None:
        raise MuninnError(f"Its time zone, {zone}, is unknown and not described in the file.")


def merged(known: str, update: str) -> str:
    """An update may hold just one occurrence of a series. One that is older than what is known changes nothing."""
    old, new = parsed(known), parsed(update)
    events = {event.RECURRENCE_ID: event for event in old.events}
    if any(
        event.sequence < events[event.RECURRENCE_ID].sequence for event in new.events if event.RECURRENCE_ID in events
    ):
        return known
    if any(event.RECURRENCE_ID is None for event in new.events):
        return update
    events |= {event.RECURRENCE_ID: event for event in new.events}
    zones = {each["TZID"]: each for each in (*old.timezones, *new.timezones)}
    return written([*zones.values(), *events.values()])


def complete(texts: list[str]) -> str:
    """Entries as one file, which describes every zone that it uses."""
    calendars = [parsed(text) for text in texts]
    zones = {str(each["TZID"]): each for calendar in calendars for each in calendar.timezones}
    events = [event for calendar in calendars for event in calendar.events]
    missing = wrapped(events).get_used_tzids() - set(zones)
    return written([*zones.values(), *filter(None, map(_described_zone, sorted(missing))), *events])


@cache
def _described_zone(name: str) -> Timezone | None:
    from icalendar import Timezone

    try:
        return Timezone.from_tzid(name, last_date=date(2070, 1, 1))
    except ValueError:
        return None
