"""What is on, when something is, and whether there is time: all answered by code."""

import re
from datetime import date, datetime, timedelta
from typing import Any

from muninn.audience import Audience
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.toolbox import Ask, Context, Effect, House, Receipt, Role
from muninn.tools.calendar.agenda import Agenda, keeps_events
from muninn.tools.calendar.entries import Item, Kind
from muninn.tools.calendar.feature import capability
from muninn.tools.calendar.naming import kinds_in
from muninn.tools.calendar.pointing import meant
from muninn.tools.calendar.recurrence import instant
from muninn.tools.calendar.wording import described
from muninn.when import NotATime, UnclearTime, describe_day, describe_moment, describe_time

MOST_LISTED = 30
MOST_FOUND = 3
_ASKS_WHEN = re.compile(r"(?i)^when|\b(?:what|which) (?:day|night|date|time)\b")


def _listing(ctx: Context, items: list[Item], opening: str = "", with_rule: bool = False) -> Receipt:
    lines = [f"- {described(item, ctx.now, with_rule=with_rule)}" for item in items[:MOST_LISTED]]
    more = f"And {len(items) - MOST_LISTED} more." if len(items) > MOST_LISTED else ""
    return Receipt(
        "\n".join(filter(None, [opening, *lines, more])),
        outside=any(item.outside for item in items),
        subject=_subject(ctx, items),
    )


def _subject(ctx: Context, items: list[Item]) -> dict[str, Any]:
    """What "it", or else "the second one", now means."""
    entries = [
        {"id": each.id, "day": f"{each.on.start.astimezone(ctx.now.tzinfo):%Y-%m-%d}"} for each in items[:MOST_LISTED]
    ]
    return {"entries": entries} | (entries[0] if len(entries) == 1 else {})


def _period_words(start: datetime, end: datetime, now: datetime) -> str:
    if start.hour or start.minute or end.hour or end.minute:
        return f"on {describe_moment(start, now)}, until {describe_time(end) if end - start < timedelta(1) else describe_moment(end, now)}"
    first, last = (describe_day(day, now.date()) for day in (start.date(), end.date() - timedelta(1)))
    return f"on {first}" if first == last else f"from {first} to {last}"


@capability.action(
    Effect.READ,
    name="list",
    cues=r"what|which|show|list|read|any\b|anything|do i|have i|did i|is there|how (?:long|much|many)|am i|are we|check|agenda|look(?:s|ing)? like|looking|free|busy|plans|(?:go|run)(?: me)? (?:over|through)",
    quoted=("when",),
    worked={"is there anything i should be doing on monday": {"when": "monday"}, "which alarms have i set": {}},
)
async def upcoming(ctx: Context, when: str = "", pinned_kind: str = "") -> Receipt:
    """Say what is on: events, reminders, timers."""
    agenda, kinds = await Agenda.of(ctx.house, ctx.audience), kinds_in(pinned_kind)
    if Kind.REMINDER in kinds:
        kinds.add(Kind.TIMER)
    try:
        start, end = ctx.times.span(when)
    except NotATime:
        if when and _ASKS_WHEN.search(ctx.message.text):  # "what day is pilates" names an event
            return await _found(ctx, when)
        items, period = await agenda.upcoming(ctx.now), ""
    except UnclearTime as unclear:
        raise Ask(str(unclear), "when", "time") from None
    else:
        items, period = await agenda.between(start, end), f" {_period_words(start, end, ctx.now)}"
        items = [item for item in items if item.kind is Kind.EVENT or item.on.start >= ctx.now or end <= ctx.now]
    if items := [item for item in items if item.kind in kinds]:
        return _listing(ctx, items, with_rule=not period)
    if Kind.EVENT not in kinds or not await keeps_events(ctx.house, ctx.person.role):
        return Receipt(f"You have no reminders{period or ' or timers'}.")
    return Receipt(f"{'The family calendar has' if ctx.message.shared else 'You have'} no reminders or events{period}.")


@capability.action(Effect.READ, role=Role.ADULT, hidden=True)
async def free(ctx: Context, when: str) -> Receipt:
    """Say whether a time is free of events."""
    start, end = ctx.times.span(when)
    items = await (await Agenda.of(ctx.house, ctx.audience)).between(start, end)
    period = _period_words(start, end, ctx.now)
    if events := [item for item in items if item.kind is Kind.EVENT]:
        return _listing(
            ctx, events, f"{'The family calendar has' if ctx.message.shared else 'You have'} something {period}:"
        )
    if ctx.message.shared:
        return Receipt(f"The family calendar is free {period}. I leave private events out here.")
    return Receipt(f"Yes, you are free {period}.")


@capability.action(
    Effect.READ, cues=r"when|what (?:time|day|date)|where|who|more about|details|how long (?:un)?till?", quoted=("what",),
    worked={"what day did we say for the boiler man": {"what": "boiler"}},
)  # fmt: skip
async def find(ctx: Context, what: str) -> Receipt:
    """Say when and where one thing is."""
    return await _found(ctx, what)


async def _found(ctx: Context, what: str) -> Receipt:
    found = await meant(ctx, what)
    if not found.items and re.search(r"(?i)\bnext (?:meeting|thing)$", what):
        found = await meant(ctx, "next event")
    items = [item for item in found.items if item.kind is Kind.EVENT or not found.is_loose]
    items = items[: 1 if re.search(r"(?i)\bnext\b", what) else MOST_FOUND]
    if not items:
        nothing = f'I found nothing coming up for "{what}" in the calendar.'
        return Receipt(nothing, material=nothing, empty=True)  # memory may know
    lines = []
    for item in items:
        adder = await ctx.house.people.get(item.owner_id) if item.owner_id != ctx.person.id else None
        notes = f" Notes: {item.on.notes}" if item.on.notes else ""
        lines.append(f"{described(item, ctx.now)}{f' (added by {adder.name})' if adder else ''}.{notes}")
    return Receipt("\n".join(lines), outside=any(item.outside for item in items), subject=_subject(ctx, items))


@capability.operation
async def between(house: House, person: Person, first: str, last: str) -> list[dict[str, Any]]:
    zone = house.config.zone
    try:
        start, end = instant(date.fromisoformat(first), zone), instant(date.fromisoformat(last) + timedelta(1), zone)
    except (ValueError, OverflowError):
        raise MuninnError("Give both days as dates, such as 2027-05-04.") from None
    if end <= start:
        raise MuninnError(f"{last} is before {first}. Give the earlier day first.")
    names = {each.id: each.name for each in await house.people.all()}
    agenda = await Agenda.of(house, Audience(person.id, person.role, shared=False))
    return [
        {
            "title": item.on.title,
            "start": item.on.start.astimezone(zone).isoformat(),
            "end": item.on.end.astimezone(zone).isoformat(),
            "id": item.id,
            "kind": item.kind.value,
            "all_day": item.on.all_day,
            "shared": item.shared,
            "location": item.on.location,
            "added_by": names.get(item.owner_id),
        }
        for item in await agenda.between(start, end)
    ]
