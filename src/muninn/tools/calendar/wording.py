"""Occurrences in words."""

from datetime import datetime, timedelta

from muninn.tools.calendar.entries import Item, Kind, Occurrence
from muninn.when import describe_day, describe_duration, describe_moment, describe_recurrence, describe_time
from muninn.words import join


def when_words(on: Occurrence, now: datetime) -> str:
    start, end = on.start.astimezone(now.tzinfo), on.end.astimezone(now.tzinfo)
    if on.all_day:
        first, last = (describe_day(day, now.date()) for day in (start.date(), end.date() - timedelta(1)))
        return f"on {first}, all day" if first == last else f"from {first} to {last}"
    if on.start == on.end:
        return f"on {describe_moment(start, now)}"
    return f"on {describe_moment(start, now)}, until {describe_time(end) if end.date() == start.date() else describe_moment(end, now)}"


def event_words(on: Occurrence, now: datetime) -> str:
    return f"{on.title} {when_words(on, now)}{f', at {on.location}' if on.location else ''}"


def described(item: Item, now: datetime, *, with_rule: bool = True) -> str:
    on = item.on
    if item.kind is Kind.TIMER:
        return f"{on.title}, {describe_duration(max(on.start - now, timedelta()))} left"
    place = f", at {on.location}" if on.location else ""
    rule = f", repeating {describe_recurrence(on.rule, now.tzinfo)}" if on.rule and with_rule else ""
    return f'"{on.title}" {when_words(on, now)}{place}{rule}'


def alarm_words(on: Occurrence, now: datetime) -> str:
    """Names only the reminders that are still to come."""
    start, coming = on.start.astimezone(now.tzinfo), [at.astimezone(now.tzinfo) for at in on.alarms if at > now]
    if not coming:
        return "No reminder is due before it."
    if on.all_day or on.start <= on.alarms[-1]:
        return f"I will remind you on {join([describe_moment(at, now) for at in coming])}."
    return f"I will remind you {join([f'{describe_duration(start - at)} before' for at in coming])}."


def scope_words(shared: bool) -> str:
    return "shared" if shared else "private"
