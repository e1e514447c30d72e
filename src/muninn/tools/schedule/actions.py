"""Making, listing, pausing and deleting schedules."""

import re
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field

from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.toolbox import Ask, Call, Capability, Context, Effect, House, Receipt, Role
from muninn.tools.schedule import store
from muninn.tools.schedule.store import Schedule
from muninn.tools.schedule.timetable import Timetable, read_timetable, retimed
from muninn.when import describe_moment
from muninn.words import count, join, key_words, mentions, with_digits

MOST_PER_PERSON = 50
NOUN = r"(?:scheduled (?:task|job)s?|recurring (?:task|job)s?|cron ?jobs?|schedules)"
_ANY_SCHEDULE = re.compile(
    r"schedule[ds]?|task|job|cron|recurring|automation|number|one|sending|telling|giving|reading|all|every|each|day|reports?|updates?|summary|messages?|thing|time"
)
_HOW_OFTEN = {"daily": "every day", "nightly": "every day", "weekly": "every", "monthly": "month", "hourly": "hour"}

capability = Capability(
    "schedule",
    "scheduled tasks",
    emoji="🔁",
    migrations=store.MIGRATIONS,
    declines=["I go running every morning at 6", "remind me every Monday to pay rent"],
)


def describe(ctx: Context, schedule: Schedule) -> str:
    return f'"{schedule.task}" {schedule.timetable.describe(ctx.now)}'


def _refuse_unattended(ctx: Context) -> None:
    if ctx.message.unattended:
        raise MuninnError("A scheduled task cannot start schedules. Ask me yourself.")


async def _start(ctx: Context, schedule: Schedule) -> str:
    """Sets it going, and says what and when."""
    due = await schedule.next_after(ctx.now)
    if due is None:
        raise MuninnError(f"The time for {describe(ctx, schedule)} has passed. Schedule it anew.")
    await store.set_due(ctx.house, schedule, due)
    repeats = schedule.timetable.rrule or schedule.timetable.cron
    return f"{describe(ctx, schedule)}." + (f" Next: {describe_moment(due, ctx.now)}." if repeats else "")


@capability.action(
    Effect.LOCAL,
    cues=r"every|each|daily|nightly|weekly|monthly|hourly|weekdays|\w+days\b|mornings|evenings|schedule|cron|recurring",
    quoted=("task", "when"),
    worked={
        "would it be ok to read out the pollen count each morning at 8": {
            "task": "read out the pollen count",
            "when": "each morning at 8",
        },
        "set things up to turn the fan off nightly at 11": {"task": "turn the fan off", "when": "nightly at 11"},
    },
)
async def create(ctx: Context, task: Annotated[str, Field(max_length=500)] = "", when: str = "") -> Receipt:
    """Do a task later or repeatedly. Not for reminders or events."""
    _refuse_unattended(ctx)
    if not task:
        raise Ask("What should I do each time?", "task")
    if task.startswith("!"):
        raise MuninnError("Commands that start with ! cannot be scheduled. Say the task in words.")
    timetable = read_timetable(when, ctx.times)
    existing = await store.owned_by(ctx.db, ctx.person_id)
    wanted = (task.casefold(), timetable.describe(ctx.now), ctx.message.address)
    for other in existing:
        if other.due and (other.task.casefold(), other.timetable.describe(ctx.now), other.address) == wanted:
            return Receipt(f"You already have {describe(ctx, other)}.")
    if len(existing) >= MOST_PER_PERSON:
        raise MuninnError(f"You have {MOST_PER_PERSON} schedules, which is the limit. Delete one first.")
    made = await store.add(ctx, task, timetable)
    undo = Call("schedule_delete", _numbers([made]))
    return Receipt(f"Scheduled {await _start(ctx, made)}", changed=True, undo=undo, subject=_numbers([made]))


@capability.action(
    Effect.READ,
    name="list",
    role=Role.CHILD,
    cues=r"scheduled|schedules|automations|recurring|cron|jobs",
    worked={"which jobs do you run for me": {}},
    says=[rf"(?:what|which|show|list|any|do i have any)(?: me| are| all| my| our| the)* {NOUN}(?: do i have| have i got| are there| are set(?: up)?| are running)?"],
)  # fmt: skip
async def list_schedules(ctx: Context) -> Receipt:
    """List the scheduled tasks."""
    schedules = await store.visible(ctx.db, ctx.audience)
    lines = [f"#{each.id} {describe(ctx, each)}{'' if each.due else ' (paused)'}" for each in schedules]
    subject = _numbers(schedules) if len(schedules) == 1 else {}
    return Receipt("\n".join(lines) or "There are no scheduled tasks.", subject=subject)


@capability.action(
    Effect.LOCAL,
    role=Role.CHILD,
    cues=r"pause|suspend|hold|disable|stop|turn off",
    quoted=("which",),
    worked={"put the pollen report on hold": {"which": "pollen"}},
)
async def pause(ctx: Context, which: str = "") -> Receipt:
    """Pause a scheduled task."""
    chosen = [each for each in await _choose(ctx, which) if each.due]
    for schedule in chosen:
        await store.set_due(ctx.house, schedule, None)
    if not chosen:
        return Receipt("That is already paused.")
    return Receipt(f"Paused {_listed(ctx, chosen)}.", changed=True, undo=Call("schedule_resume", _numbers(chosen)))


@capability.action(
    Effect.LOCAL,
    cues=r"resume|unpause|restart|enable|again|back on",
    quoted=("which",),
    worked={"start the fan job again": {"which": "fan"}},
)
async def resume(ctx: Context, which: str = "") -> Receipt:
    """Resume a paused task."""
    _refuse_unattended(ctx)
    chosen = [each for each in await _choose(ctx, which) if not each.due]
    if not chosen:
        return Receipt("That is not paused.")
    texts = [f"Resumed {await _start(ctx, each)}" for each in chosen]
    return Receipt(" ".join(texts), changed=True, undo=Call("schedule_pause", _numbers(chosen)))


@capability.action(
    Effect.LOCAL,
    role=Role.CHILD,
    cues=r"delete|remove|cancel|stop|get rid|scrap|unschedule",
    quoted=("which",),
    worked={"get rid of the pollen one": {"which": "pollen"}},
)
async def delete(ctx: Context, which: str = "") -> Receipt:
    """Delete a scheduled task."""
    chosen = await _choose(ctx, which)
    for schedule in chosen:
        await store.remove(ctx.house, schedule)
    # Only one's own can come back, since a restored task runs as whoever restores it.
    own = [
        {"task": each.task, "timetable": asdict(each.timetable)} for each in chosen if each.owner_id == ctx.person.id
    ]
    undo = Call("schedule_restore", {"schedules": own}) if len(own) == len(chosen) else None
    return Receipt(f"Deleted {_listed(ctx, chosen)}.", changed=True, undo=undo)


@capability.action(Effect.LOCAL, hidden=True)
async def move(ctx: Context, which: str, when: str = "", pinned_timetable: dict[str, str] | None = None) -> Receipt:
    """Give a scheduled task another time."""
    _refuse_unattended(ctx)
    [old, *others] = await _choose(ctx, which)
    if others:
        raise MuninnError("I move one schedule at a time. Name it, or give its number.")
    timetable = Timetable(**pinned_timetable) if pinned_timetable else retimed(old.timetable, when, ctx.times)
    moved = await store.set_timetable(ctx.db, old, timetable)
    text = await _start(ctx, moved) if old.due else f"{describe(ctx, moved)}. It is still paused."
    undo = Call("schedule_move", {**_numbers([old]), "pinned_timetable": asdict(old.timetable)})
    return Receipt(f"Moved: {text}", changed=True, undo=undo, subject=_numbers([old]))


@capability.action(Effect.LOCAL, hidden=True)
async def restore(ctx: Context, schedules: list[dict[str, Any]]) -> Receipt:
    """Bring back deleted tasks."""
    _refuse_unattended(ctx)
    restored = [await store.add(ctx, each["task"], Timetable(**each["timetable"])) for each in schedules]
    texts = [f"Restored {await _start(ctx, each)}" for each in restored]
    return Receipt(" ".join(texts), changed=True)


async def matching(ctx: Context, which: str) -> list[Schedule]:
    """The visible schedules that a number, or words from the task or its timetable, point to."""
    schedules = await store.visible(ctx.db, ctx.audience)
    if numbers := re.findall(r"(?:#|^|(?:schedule|task|job|number) )(\d+)(?= #|$)", which):
        return [each for each in schedules if str(each.id) in numbers]
    words = telling_words(which)
    return [each for each in schedules if all(mentions(_known_as(ctx, each), word) for word in words)]


def telling_words(which: str) -> list[str]:
    """Those that could tell one schedule from another."""
    return [word for word in key_words(with_digits(which)) if not _ANY_SCHEDULE.fullmatch(word)]


def _known_as(ctx: Context, schedule: Schedule) -> str:
    text, hour = describe(ctx, schedule), int(schedule.timetable.start[11:13])
    part = "" if schedule.timetable.cron else "morning" if hour < 12 else "afternoon" if hour < 17 else "evening night"
    often = [word for word, sign in _HOW_OFTEN.items() if sign in text and (word != "nightly" or "night" in part)]
    clock = f"{hour % 12 or 12}{'am' if hour < 12 else 'pm'}"
    return " ".join([text, part, clock, *often, "weather forecast" if re.search("weather|forecast", text) else ""])


async def _choose(ctx: Context, which: str) -> list[Schedule]:
    found = await matching(ctx, which)
    if not found:
        raise MuninnError('I found no such scheduled task. Say "list my schedules" to see them.')
    allowed = [each for each in found if each.owner_id == ctx.person.id or ctx.person.role is Role.ADMIN]
    if not allowed:
        raise MuninnError("That schedule is someone else's. Only they or an admin can change it.")
    if len(allowed) > 1 and not re.search(r"^all\b|^#\d+ #", which, re.IGNORECASE):
        choices = {describe(ctx, each): f"#{each.id}" for each in allowed}
        question = f"There are {count(len(allowed), 'schedule')}: {join(list(choices), 'or')}. Which one?"
        raise Ask(question, "which", choices=choices)
    return allowed


def _listed(ctx: Context, schedules: list[Schedule]) -> str:
    return join([describe(ctx, each) for each in schedules])


def _numbers(schedules: list[Schedule]) -> dict[str, Any]:
    return {"which": " ".join(f"#{each.id}" for each in schedules)}


@capability.on_export
async def _export(house: House, person: Person) -> list[dict[str, Any]]:
    return [
        {"task": each.task, **asdict(each.timetable), "paused": each.due is None}
        for each in await store.owned_by(house.db, person.id)
    ]
