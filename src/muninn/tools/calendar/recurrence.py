"""From iCalendar text to occurrences. It blocks, so callers keep it off the event loop."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import islice
from typing import TYPE_CHECKING, Any

from muninn.errors import MuninnError
from muninn.tools.calendar.entries import Occurrence

if TYPE_CHECKING:
    from icalendar import Calendar, Event

MOST_A_DAY = 96
MOST_IN_THE_PAST = 100_000
LONGEST_TITLE = 2000
LONGEST_DETAIL = 300


def parsed(ics: str) -> Calendar:
    from icalendar import Calendar

    return Calendar.from_ical(ics.encode())  # as bytes, because a str could be taken for a path


def is_series(calendar: Calendar) -> bool:
    return any(name in event for event in calendar.events for name in ("RRULE", "RDATE", "RECURRENCE-ID"))


def occurrences(calendar: Calendar, zone: tzinfo, after: datetime) -> Iterator[Occurrence]:
    """In order, and perhaps without end. A series starts with what is not over by `after`."""
    import recurring_ical_events

    events: Iterable[Any] = calendar.events
    rule, series = "", is_series(calendar)
    if series:
        master = next((event for event in events if "RECURRENCE-ID" not in event), None)
        if master and master.status == "CANCELLED":
            return
        rule = master.rrules[0].to_ical().decode() if master and master.rrules else ""
        events = recurring_ical_events.of(calendar).after(after.astimezone(zone))
    for event in events:
        if event.status != "CANCELLED":
            yield _occurrence(event, zone, rule, event["RECURRENCE-ID"].dt.isoformat() if series else "")


def _occurrence(event: Event, zone: tzinfo, rule: str, slot: str) -> Occurrence:
    start, end = instant(event.start, zone), instant(event.end, zone)
    all_day = not isinstance(event.start, datetime)
    end = max(end, instant(event.start + timedelta(days=all_day), zone))
    alarms = {_alarm_time(alarm, start, end, zone) for alarm in event.walk("VALARM") if _sounds(alarm)}
    title = " ".join((event.summary or "").split())[:LONGEST_TITLE] or "(no title)"
    location, notes = (" ".join((text or "").split())[:LONGEST_DETAIL] for text in (event.location, event.description))
    return Occurrence(title, start, end, all_day, location, notes, tuple(sorted(alarms)), rule, slot)


def instant(value: date, zone: tzinfo) -> datetime:
    """In UTC. A day, or a time with no zone, is the house's."""
    moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)


def _sounds(alarm: Any) -> bool:
    return alarm.TRIGGER is not None and alarm.get("ACTION") != "NONE"


def _alarm_time(alarm: Any, start: datetime, end: datetime, zone: tzinfo) -> datetime:
    if not isinstance(trigger := alarm.TRIGGER, timedelta):
        return instant(trigger, zone)
    anchor = end if alarm.TRIGGER_RELATED == "END" else start
    days = timedelta(int(trigger / timedelta(1)))  # "a day before" is the same time on the wall clock
    return instant(anchor.astimezone(zone) + days, zone) + (trigger - days) if days else anchor + trigger


def check_rules(calendar: Calendar, today: date) -> None:
    """Refuse a rule that would keep the expansion busy: one that is very dense, or that never matches a day."""
    from dateutil.rrule import rrulestr
    from icalendar import vRecur

    too_dense = MuninnError("That repeats too often. I keep nothing more frequent than every 15 minutes.")
    for event in calendar.events:
        for rule in event.rrules:
            within_a_day = rule["FREQ"][0] in ("HOURLY", "MINUTELY")
            if rule["FREQ"][0] == "SECONDLY" or (within_a_day and "BYSETPOS" in rule):
                raise too_dense
            if int(rule.get("INTERVAL", [1])[0]) < 1:
                raise MuninnError("Its rule has an interval of zero.")
            endless: Any = vRecur({key: value for key, value in rule.items() if key not in ("COUNT", "UNTIL")})
            # Tried on the last 28 years before dates run out. They hold every kind of year, and the search must end.
            first = datetime(9972, event.start.month, event.start.day)  # noqa: DTZ001
            moments = _until_dates_run_out(rrulestr(endless.to_ical().decode(), dtstart=first))
            many_a_day = within_a_day or any(key in rule for key in ("BYHOUR", "BYMINUTE", "BYSECOND"))
            sample = list(islice(moments, MOST_A_DAY + 1 if many_a_day else 1))
            if not sample:
                raise MuninnError("Its rule matches no day.")
            if len(sample) > MOST_A_DAY and (gap := (sample[-1] - sample[0]) / MOST_A_DAY):
                age = timedelta(today.toordinal() - event.start.toordinal())
                if gap < timedelta(1) / MOST_A_DAY or age / gap > MOST_IN_THE_PAST:
                    raise too_dense


def _until_dates_run_out(rule: Any) -> Iterator[datetime]:
    try:
        yield from rule
    except (ValueError, OverflowError):
        return
