"""Adding events, reminders and timers."""

import asyncio
import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from math import ceil

from muninn.errors import MuninnError
from muninn.messages import new_id
from muninn.store.database import moment
from muninn.toolbox import Ask, Call, Context, Effect, Receipt, Role
from muninn.tools.calendar import editing, store
from muninn.tools.calendar.agenda import Agenda
from muninn.tools.calendar.editing import Timing
from muninn.tools.calendar.entries import Entry, Item, Kind
from muninn.tools.calendar.feature import Text, capability
from muninn.tools.calendar.settings import LONGEST_NOTICE_DAYS, CalendarSettings
from muninn.tools.calendar.wording import alarm_words, described, scope_words
from muninn.when import UnclearTime, When, describe_day, describe_duration, describe_moment, parse_duration
from muninn.when.durations import elapsed
from muninn.words import count, tokens

LONGEST_TIMER = timedelta(days=7)
USUAL_LENGTH = timedelta(hours=1)
USUAL_SNOOZE = "10 minutes"
SNOOZE_WITHIN = timedelta(hours=12)
MOST_CLASHES = 3
_NOT_OUT_OF = "".join(f"(?<!{way} {whose} )" for way in ("out", "of", "off", "from") for whose in ("the", "my", "our"))
FOR_FAMILY = r"(?:family|shared|household|our) (?:calendar|diary)|for (?:the (?:whole )?family|everyone)"


def read_time(ctx: Context, phrase: str, argument: str) -> When:
    try:
        when = ctx.times.parse(phrase)
    except UnclearTime as unclear:
        raise Ask(str(unclear), argument, "time") from None
    return _as_said(ctx, phrase, when) if when.rrule and when.has_time else when


def _in_full(ctx: Context, phrase: str) -> str:
    """A small model often copies only a part of the time that was said, such as "at 6" of "Friday at 6"."""
    whole = ctx.times.find(ctx.message.text.rstrip(".!?"))
    return whole if set(tokens(phrase)) < set(tokens(whole)) else phrase


def _as_said(ctx: Context, phrase: str, when: When) -> When:
    """A series whose first 1:30 is lost when the clocks go forward is still a series at 1:30."""
    with suppress(UnclearTime):
        later = ctx.house.time_reader(when.start + timedelta(1)).parse(phrase)
        start = datetime.combine(when.start.date(), later.start.timetz())
        if start.timestamp() == when.start.timestamp():
            return replace(when, start=start)
    return when


def whole_second(start: datetime) -> datetime:
    """iCalendar has no fractions, and nothing may ring early."""
    return moment(ceil(start.timestamp())).astimezone(start.tzinfo) if start.microsecond else start


def timing_of(when: When, length: timedelta) -> Timing:
    if not when.has_time:
        return Timing(when.start.date(), when.end.date() if when.end else when.start.date() + timedelta(1), when.rrule)
    start = whole_second(when.start)
    end = start + length if when.rrule else elapsed(start, length)  # a series takes its length from the wall clock
    return Timing(start, whole_second(when.end) if when.end and length else end, when.rrule)


def refuse_the_past(ctx: Context, when: When, question: str, argument: str) -> None:
    if when.has_time and when.start.timestamp() <= ctx.now.timestamp():
        raise Ask(f"{describe_moment(when.start, ctx.now)} has already passed. {question}", argument, "time")
    if when.start.date() < ctx.now.date():
        raise Ask(f"{describe_day(when.start.date(), ctx.now.date())} has already passed. {question}", argument, "time")


def read_notice(words: str) -> list[timedelta]:
    """From "a week and a day before", "2 hours, 10 minutes" or "none"."""
    if re.fullmatch(r"(?i)none|no|off|never|no reminders?", words):
        return []
    parts = re.split(r"(?i),? and (?!a half)|, ", re.sub(r"(?i) (?:before(?:hand)?|ahead|early|in advance)", "", words))
    lengths = [parse_duration(re.sub(r"(?i)^the ", "a ", part)) for part in parts]
    notice = [length for length in lengths if length is not None and length.days <= LONGEST_NOTICE_DAYS]
    if len(notice) < len(parts):
        raise MuninnError(
            f'Say how long before to remind you, up to {LONGEST_NOTICE_DAYS} days, such as "a day and an hour before".'
        )
    return notice


async def clashes(ctx: Context, item: Item) -> list[Item]:
    if item.kind is not Kind.EVENT or item.on.all_day:
        return []
    others = await (await Agenda.of(ctx.house, ctx.audience)).between(item.on.start, item.on.end)
    return [other for other in others if other.id != item.id and other.kind is Kind.EVENT and not other.on.all_day]


async def receipt_for(
    ctx: Context, item: Item, text: str, undo: Call, *, whole: bool = True, **subject: str
) -> Receipt:
    """Mentions clashes, and records what "that" now means."""
    others = await clashes(ctx, item)
    if others:
        more = f", and {count(len(others) - MOST_CLASHES, 'other')}" if len(others) > MOST_CLASHES else ""
        text += f" It clashes with {'; '.join(described(other, ctx.now, with_rule=False) for other in others[:MOST_CLASHES])}{more}."
    if item.kind is Kind.EVENT:
        await store.push_soon(ctx.house)
    day = "" if whole else f"{item.on.start.astimezone(ctx.now.tzinfo):%Y-%m-%d}"
    outside = any(each.outside for each in (item, *others))
    return Receipt(text, changed=True, undo=undo, outside=outside, subject={"id": item.id, "day": day, **subject})


async def _create(
    ctx: Context,
    kind: Kind,
    title: str,
    timing: Timing,
    notice: list[timedelta],
    shared: bool,
    outside: bool = False,
    **details: str,
) -> Item:
    uid, shared = new_id(), shared or ctx.person.id is None
    ics = await asyncio.to_thread(editing.new, uid, title, timing, notice, ctx.now, **details)
    return await _saved(ctx, Entry(kind, uid, ics, ctx.person.id, shared, ctx.message.address, outside))


async def _saved(ctx: Context, entry: Entry) -> Item:
    entry = await store.save(ctx.house, entry, ctx.now)
    first, *_ = await store.kept_occurrences(ctx.house, entry.id)
    return Item(entry.id, entry.kind, entry.owner_id, entry.shared, entry.outside, first)


def _ringing(ctx: Context, text: str, when: str, whom: str = "you") -> Timing:
    if not text:
        raise Ask(f"What shall I remind {whom} about?", "text")
    if not when:
        raise Ask(f"When shall I remind {whom}?", "when", "time")
    time = read_time(ctx, when := _in_full(ctx, when), "when")
    if time.start.date() >= ctx.now.date() and not time.has_time:
        day = "" if time.rrule else f" on {describe_day(time.start.date(), ctx.now.date())}"
        raise Ask(f"At what time{day}?", "when", "time", keep=when)
    refuse_the_past(ctx, time, f"When shall I remind {whom}?", "when")
    return timing_of(time, timedelta())


def _taken_back(item: Item) -> Call:
    return Call("calendar_restore", {"ids": [item.id], "waiting": False})


@capability.action(
    Effect.LOCAL,
    cues=r"remi?n?d\b(?! (?:me|us) (?:what|who|where|which|why|how)\b)|(?:a|an?other|new|set|add|quick) reminder|^reminder|reminding|rmind|(?:not|n'?t) (?:let \w+ )?forget|alarm|wake|get (?:me|us) up|heads[ -]up|nudge|ping\b|poke\b|prompt\b|buzz|alert|shout|tell me (?:to|when|at|in)\b|let me know|make sure|remember to|notify",
    quoted=("text", "when"),
    worked={
        "i have to ring the bank on friday at 10, can you remind me": {"text": "ring the bank", "when": "friday at 10"},
        "don't let me forget the parcel": {"text": "the parcel", "when": ""},
    },
)
async def remind(ctx: Context, text: Text, when: str) -> Receipt:
    """Set a reminder or alarm."""
    item = await _create(ctx, Kind.REMINDER, text, _ringing(ctx, text, when), [timedelta()], ctx.message.shared)
    return await receipt_for(
        ctx, item, f"Reminder set: {described(item, ctx.now)} ({scope_words(item.shared)}).", _taken_back(item)
    )


@capability.action(Effect.LOCAL, role=Role.ADULT, hidden=True)
async def remind_another(ctx: Context, who: str, text: Text, when: str) -> Receipt:
    """Set a reminder that belongs to someone else in the house."""
    them, here = await ctx.house.people.named(who), ctx.message.shared
    timing, uid = _ringing(ctx, text, when, them.name), new_id()
    title = f"{them.name}: {text}" if here else f"{text} (from {ctx.person.name})"
    ics = await asyncio.to_thread(editing.new, uid, title, timing, [timedelta()], ctx.now)
    outside = ctx.tainted or not ctx.person.role.covers(them.role)
    entry = Entry(Kind.REMINDER, uid, ics, them.id, here, ctx.message.address if here else None, outside)
    item = await _saved(ctx, entry)
    undo = Call("calendar_withdraw", {"uid": uid})
    where = "here" if here else f"on {them.name}'s own devices"
    return Receipt(
        f"Reminder set for {them.name}: {described(item, ctx.now)}. It will ring {where}.", changed=True, undo=undo
    )


@capability.action(Effect.LOCAL, role=Role.ADULT, hidden=True)
async def withdraw(ctx: Context, uid: str) -> Receipt:
    """Take back a reminder for someone else. Only its author's undo knows the `uid`."""
    for entry in await store.entries(ctx.house, "uid = ? AND kind = 'reminder' AND NOT cancelled", uid):
        await store.save(ctx.house, replace(entry, cancelled=True), ctx.now)
        return Receipt("I have taken that reminder back.", changed=True)
    raise MuninnError("That reminder is already gone.")


@capability.action(
    Effect.LOCAL,
    cues=r"timer|timr|count ?down|^time \w+|time (?:me|it)\b|give me .*(?:min|hour|sec)|minutes? (?:on|for|is up|are up)",
    quoted=("length", "label"),
    worked={"the rice needs a timer, 12 minutes": {"length": "12 minutes", "label": "rice"}},
)
async def timer(ctx: Context, length: str, label: Text = "") -> Receipt:
    """Start a timer."""
    duration = parse_duration(length)
    if not duration or duration > LONGEST_TIMER:
        raise Ask("For how long? A timer can run for up to a week.", "length", "time")
    label = re.sub(r"(?i) ?\btimer$", "", label)
    title = f"{label} timer" if label else f"timer for {describe_duration(duration)}"
    due = whole_second(ctx.now.astimezone(UTC) + duration)
    item = await _create(ctx, Kind.TIMER, title, Timing(due, due), [timedelta()], ctx.message.shared)
    text = f"Timer set for {describe_duration(duration)}{f' ({label})' if label else ''}, until {describe_moment(due, ctx.now)}."
    return await receipt_for(ctx, item, text, _taken_back(item), label=label, length=length)


@capability.action(
    Effect.LOCAL,
    role=Role.ADULT,
    cues=rf"appointment|appt|{_NOT_OUT_OF}(?:calend[ae]r|diary)|schedule|book|pencil|meeting|event|block (?:out|off)|(?:add|put|pop|stick|mark|block|(?:i|we)(?:'ve| have)(?! to| got to)) .*(?:day\b|tomorrow|\d(?:st|nd|rd|th| ?[ap]m))",
    quoted=("title", "when", "location", "notes"),
    worked={
        "pencil in yoga at the hall, monday 6-7pm": {"title": "yoga", "when": "monday 6-7pm", "location": "the hall"}
    },
)
async def add(
    ctx: Context,
    title: Text,
    when: str,
    location: Text = "",
    notes: Text = "",
    pinned_reminders: str = "",
    pinned_outside: bool = False,
) -> Receipt:
    """Put an event in the calendar."""
    if not title:
        raise Ask("What is the event called?", "title")
    if not when:
        raise Ask("When is it?", "when", "time")
    if location and ctx.times.understands(f"{location} {when}"):  # a small model takes "tomorrow" for a place
        when, location = f"{location} {when}", ""
    time = read_time(ctx, _in_full(ctx, when), "when")
    if not time.end or time.end.timestamp() <= ctx.now.timestamp():
        refuse_the_past(ctx, time, "When is it?", "when")
    usual = [timedelta(minutes=minutes) for minutes in ctx.house.config[CalendarSettings].remind_minutes]
    notice = read_notice(pinned_reminders) if pinned_reminders else usual
    said = ctx.message.text
    shared = not re.search(r"(?i)\b(?:private|secret)", said) and bool(
        ctx.message.shared or re.search(FOR_FAMILY, said, re.IGNORECASE)
    )
    timing, outside = timing_of(time, USUAL_LENGTH), pinned_outside or ctx.tainted
    item = await _create(ctx, Kind.EVENT, title, timing, notice, shared, outside, location=location, description=notes)
    text = f"Added: {described(item, ctx.now)} ({scope_words(item.shared)}). {alarm_words(item.on, ctx.now)}"
    return await receipt_for(ctx, item, text, _taken_back(item))


@capability.action(Effect.LOCAL, cues=r"snooze|again in", quoted=("length",))
async def snooze(ctx: Context, length: str = "") -> Receipt:
    """Repeat what just rang."""
    agenda = await Agenda.of(ctx.house, ctx.audience)
    row = await ctx.db.one(
        f"SELECT * FROM calendar_entries AS entry WHERE last_rang_at > ? AND {agenda.visible} AND NOT cancelled ORDER BY last_rang_at DESC, id DESC",
        ctx.now - SNOOZE_WITHIN,
    )
    if row is None:
        raise MuninnError("Nothing has rung lately, so there is nothing to snooze.")
    phrase = re.sub(r"(?i)^(?:until|till|til|for|in) ", "", length) or USUAL_SNOOZE
    time = read_time(ctx, f"in {phrase}" if parse_duration(phrase) else phrase, "length")
    if not time.has_time:
        raise Ask("Until what time?", "length", "time", keep=phrase)
    refuse_the_past(ctx, time, "Until when?", "length")
    rang = store.entry_of(row)
    await ctx.db.execute("UPDATE calendar_entries SET last_rang_at = NULL WHERE id = ?", rang.id)
    kind = Kind.TIMER if rang.kind is Kind.TIMER else Kind.REMINDER
    item = await _create(
        ctx, kind, row["last_rang"], timing_of(time, timedelta()), [timedelta()], rang.shared, rang.outside
    )
    return await receipt_for(
        ctx, item, f'Snoozed "{item.on.title}" until {describe_moment(item.on.start, ctx.now)}.', _taken_back(item)
    )
