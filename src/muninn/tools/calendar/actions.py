"""What can be done with reminders and timers."""

import re
from datetime import date, datetime, timedelta
from typing import Annotated

from pydantic import Field

from muninn.audience import Audience
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.toolbox import Ask, Call, Capability, Context, Effect, House, Receipt, Role
from muninn.tools.calendar import reminders
from muninn.tools.calendar.reminders import Reminder
from muninn.when import NotATime, UnclearTime, describe_day, describe_duration, describe_moment, parse_duration
from muninn.when.durations import elapsed
from muninn.words import join, key_words, mentions

LONGEST_TIMER = timedelta(days=7)
Text = Annotated[str, Field(max_length=2000)]

capability = Capability(
    "calendar", "reminders and the calendar", role=Role.CHILD, emoji="📅", migrations=reminders.MIGRATIONS,
    declines=["that song reminds me of summer"],
)  # fmt: skip
capability.job("reminder", atomic=True)(reminders.deliver)


def _described(reminder: Reminder, now: datetime) -> str:
    if reminder.is_timer:
        return f"{reminder.text}, {describe_duration(max(reminder.due - now, timedelta()))} left"
    return f'"{reminder.text}" on {describe_moment(reminder.due, now)}'


def _created(reminder: Reminder, text: str, /, **subject: str) -> Receipt:
    undo = Call("calendar_restore", {"ids": [reminder.id], "waiting": False})
    return Receipt(
        text, changed=True, undo=undo, subject={"id": reminder.id, "due": reminder.due.isoformat(), **subject}
    )


@capability.action(
    Effect.LOCAL,
    cues=r"remi?n?d\b|(?:a|an?other|new|set|add|quick) reminder|^reminder|reminding|rmind|(?:not|n'?t) (?:let \w+ )?forget|alarm|wake|nudge|ping|poke|prompt|buzz|alert|shout|tell me|let me know|make sure|appointment|calendar|diary|schedule|remember",
    quoted=("text", "when"),
    worked={
        "give me a nudge at 4pm tomorrow about the school forms": {
            "text": "the school forms",
            "when": "at 4pm tomorrow",
        },
        "i have to ring the bank on friday at 10, can you remind me": {"text": "ring the bank", "when": "friday at 10"},
        "don't let me forget the parcel": {"text": "the parcel", "when": ""},
    },
)
async def remind(ctx: Context, text: Text, when: str) -> Receipt:
    """Set a reminder or alarm."""
    if not text:
        raise Ask("What shall I remind you about?", "text")
    if not when:
        raise Ask("When shall I remind you?", "when", "time")
    try:
        time = ctx.times.parse(when)
    except UnclearTime as unclear:
        raise Ask(str(unclear), "when", "time") from None
    if time.start.date() >= ctx.now.date() and not time.has_time:
        raise Ask(f"At what time on {describe_day(time.start.date(), ctx.now.date())}?", "when", "time", keep=when)
    if time.start.timestamp() <= ctx.now.timestamp():
        raise Ask(
            f"{describe_moment(time.start, ctx.now)} has already passed. When shall I remind you?", "when", "time"
        )
    reminder = await reminders.create(ctx, text, time.start, is_timer=False)
    scope = "shared" if ctx.message.shared else "private"
    return _created(reminder, f"Reminder set: {_described(reminder, ctx.now)} ({scope}).", text=text)


@capability.action(
    Effect.LOCAL,
    cues=r"timer|timr|count ?down|time \w+|give me .*(?:min|hour|sec)|minutes? (?:on|for|is up|are up)",
    quoted=("length", "label"),
    worked={"the rice needs a timer, 12 minutes": {"length": "12 minutes", "label": "rice"}},
)
async def timer(ctx: Context, length: str, label: Text = "") -> Receipt:
    """Start a timer."""
    duration = parse_duration(length)
    if not duration or duration > LONGEST_TIMER:
        raise Ask("For how long? A timer can run for up to a week.", "length", "time")
    text = f"{label} timer" if label else f"timer for {describe_duration(duration)}"
    reminder = await reminders.create(ctx, text, elapsed(ctx.now, duration), is_timer=True)
    receipt = f"Timer set for {describe_duration(duration)}{f' ({label})' if label else ''}, until {describe_moment(reminder.due, ctx.now)}."
    return _created(reminder, receipt, label=label, length=length)


@capability.action(
    Effect.READ,
    name="list",
    cues=r"what|which|when|show|list|read|any\b|anything|do i|have i|did i|is there|how (?:long|much|many)|am i|check",
    quoted=("when",),
    worked={"is there anything i should be doing on monday": {"when": "monday"}, "which alarms have i set": {}},
)
async def upcoming(ctx: Context, when: str = "") -> Receipt:
    """Say which reminders and timers are set."""
    found = await reminders.visible(ctx.house, ctx.audience)
    try:
        day = ctx.times.parse(when).start.date() if "week" not in when else None
    except NotATime:
        day = None
    found = [each for each in found if day in (None, each.due.astimezone(ctx.now.tzinfo).date())]
    nothing = f"You have no reminders{f' on {describe_day(day, ctx.now.date())}' if day else ' or timers'}."
    return Receipt("\n".join(f"- {_described(each, ctx.now)}" for each in found) or nothing)


@capability.action(
    Effect.LOCAL,
    cues=r"cancel|delet|remov|stop|scrap|clear|rid of|drop|kill|bin\b|ditch|scratch|turn off|(?:don'?t|no) need|no longer|forget (?:about )?(?:the|my|that)",
    quoted=("what",),
    worked={"the plumber's been so scrap that reminder": {"what": "plumber"}},
)
async def cancel(ctx: Context, what: str, pinned_id: int | None = None) -> Receipt:
    """Cancel a reminder or timer."""
    found = [
        each
        for each in await _mine(ctx, "waiting")
        if each.id == pinned_id or (not pinned_id and _fits(ctx, each, what))
    ]
    if not found:
        raise MuninnError(f'I found no reminder or timer for "{what}".')
    if len(found) > 1 and not re.search(r"(?i)\b(?:all|every\w*|both|reminders|timers|alarms)\b", what):
        choices = {_described(each, ctx.now): each.id for each in found[:6]}
        raise Ask(f"Which one: {join(list(choices), 'or')}?", "pinned_id", choices=choices)
    return await _set_waiting(ctx, found, False)


def _fits(ctx: Context, reminder: Reminder, what: str) -> bool:
    if re.search(r"(?i)\btimers?\b", what) and not reminder.is_timer:
        return False
    if re.search(r"(?i)\breminders?\b", what) and reminder.is_timer and "timer" not in what.lower():
        return False
    what = re.sub(r"(?i)\b(?:all|every\w*|both|one|reminders?|timers?|alarms?)\b", "", what)
    words, phrase = ctx.times.split(what)
    due = reminder.due.astimezone(ctx.now.tzinfo)
    if not key_words(what) or mentions(reminder.text, what):
        return True
    if not phrase or (key_words(words) and not mentions(reminder.text, words)):
        return False
    when = ctx.times.parse(phrase)
    same_time = (when.start.hour % 12, when.start.minute) == (due.hour % 12, due.minute)
    return (not when.has_day or when.start.date() == due.date()) and (not when.has_time or same_time)


@capability.action(Effect.LOCAL, hidden=True)
async def restore(ctx: Context, ids: list[int], waiting: bool) -> Receipt:
    """Cancel particular reminders, or bring them back."""
    found = [each for each in await _mine(ctx, "cancelled" if waiting else "waiting") if each.id in ids]
    if not found:
        raise MuninnError("That reminder is no longer there.")
    return await _set_waiting(ctx, found, waiting)


async def _mine(ctx: Context, state: str) -> list[Reminder]:
    """What the speaker may change: their own, timers, and for adults the family's."""
    found = await reminders.visible(ctx.house, ctx.audience, state)
    return [
        each for each in found if each.owner_id == ctx.person.id or each.is_timer or ctx.person.role.covers(Role.ADULT)
    ]


async def _set_waiting(ctx: Context, found: list[Reminder], waiting: bool) -> Receipt:
    for reminder in found:
        await reminders.set_waiting(ctx.house, reminder, waiting)
    text = f"{'Restored' if waiting else 'Cancelled'}: {'; '.join(_described(each, ctx.now) for each in found)}."
    return Receipt(
        text, changed=True, undo=Call("calendar_restore", {"ids": [each.id for each in found], "waiting": not waiting})
    )


@capability.operation
async def between(house: House, person: Person, first: str, last: str) -> list[dict[str, str]]:
    found = await reminders.visible(house, Audience(person.id, person.role, shared=False))
    starts = [(each.text, each.due.astimezone(house.config.zone)) for each in found]
    days = date.fromisoformat(first), date.fromisoformat(last)
    return [
        {"title": text, "start": start.isoformat(timespec="seconds")}
        for text, start in starts
        if days[0] <= start.date() <= days[1]
    ]
