"""Moving, skipping, cancelling and sharing. Every change can be undone."""

import re
from dataclasses import replace
from datetime import datetime

from muninn.errors import MuninnError
from muninn.toolbox import Ask, Call, Content, Context, Effect, Preview, Receipt, Risk, Role
from muninn.tools.calendar import store
from muninn.tools.calendar.adding import read_notice, receipt_for
from muninn.tools.calendar.agenda import Agenda
from muninn.tools.calendar.editing import Editor, Timing
from muninn.tools.calendar.entries import Entry, Item, Kind, Occurrence
from muninn.tools.calendar.feature import Text, capability
from muninn.tools.calendar.naming import just_one, named
from muninn.tools.calendar.pointing import meant
from muninn.tools.calendar.recurrence import instant
from muninn.tools.calendar.retiming import new_timing
from muninn.tools.calendar.wording import alarm_words, described
from muninn.when import describe_day
from muninn.words import count

MOST_AT_ONCE = 25
MOST_NAMED = 10
_A_DAY = re.compile(r"(?i)\b(?:\w{2,}day|tomorrow|tonight|this \w+|once|\d+(?:st|nd|rd|th))\b")
_SEVERAL = re.compile(
    r"(?i)\b(?:all|everything|both|reminders|timers|alarms|events|appointments)\b|\bevery (?:reminder|timer|alarm|event)"
)


async def _entry(ctx: Context, entry_id: int) -> Entry:
    return await (await Agenda.of(ctx.house, ctx.audience)).entry(entry_id)


async def _rewritten(ctx: Context, entry: Entry, ics: str) -> Call:
    """Saves the new text, and gives the call that undoes that."""
    saved = await store.save(ctx.house, replace(entry, ics=ics), ctx.now)
    return Call("calendar_restore", {"ids": [], "waiting": True, "versions": [[entry.id, saved.digest, entry.ics]]})


async def _afresh(ctx: Context, item: Item, slot: str = "") -> Item:
    """The entry's next occurrence after a change, or the one in that slot."""
    kept = await store.kept_occurrences(ctx.house, item.id)
    return replace(item, on=next((on for on in kept if on.slot == slot or (not slot and on.end > ctx.now)), item.on))


@capability.action(
    Effect.LOCAL,
    cues=r"cancel|delet|remov|stop|scrap|clear|rid of|drop\b|kill|bin\b|ditch|scratch|skip|call(?:ed)? off|turn off|take .* (?:off|out)|(?:do(?:es)?n'?t|no) need|fell through|no longer|forget (?:about )?(?:the|my|that)",
    quoted=("what",),
    worked={"the plumber's been so scrap that reminder": {"what": "plumber"}},
)
async def cancel(ctx: Context, what: str, pinned_id: int | None = None, pinned_series: bool | None = None) -> Receipt:
    """Cancel an event, reminder or timer."""
    found = await meant(ctx, what, pinned_id)
    items = found.items
    if not (items and _SEVERAL.search(what)):
        items = [just_one(ctx, items, what)]
    if len(items) > MOST_AT_ONCE:
        raise MuninnError(
            f"That is {len(items)} things, and I cancel at most {MOST_AT_ONCE} at once. Name a day or a title."
        )
    once = (
        pinned_series is False
        or found.on_a_day
        or bool(re.search(r"(?i)\bskip|\bnext\b", f"{ctx.message.text} {what}"))
    )
    if not once and len(items) == 1 and items[0].on.slot and _A_DAY.search(ctx.message.text.replace(what, "")):
        once = not _whole_series(ctx, items[0], what, pinned_series)  # a day was said, and a model left it out
    skipped = [item for item in items if once and item.on.slot]
    ended = [item for item in items if item not in skipped]
    versions: list[object] = []
    for item in skipped:
        entry = await _entry(ctx, item.id)
        (editor := Editor(entry.ics, ctx.now)).skip(item.on.slot)
        versions = (await _rewritten(ctx, entry, editor.ics)).args["versions"] + versions
    await _set_cancelled(ctx, [item.id for item in ended], True)
    said = [f"Cancelled: {'; '.join(described(item, ctx.now) for item in ended)}."] if ended else []
    if skipped:
        said.append(
            f"Skipped: {'; '.join(described(item, ctx.now, with_rule=False) for item in skipped)}. The later ones stay."
        )
    undo = Call("calendar_restore", {"ids": [item.id for item in ended], "waiting": True, "versions": versions})
    return Receipt(" ".join(said), changed=True, undo=undo, outside=any(item.outside for item in items))


@cancel.preview
async def _would_cancel(ctx: Context, what: str, pinned_id: int | None, **_: object) -> Preview:
    return await _question(ctx, "Cancel {}?", what, pinned_id)


async def _question(ctx: Context, form: str, what: str, pinned_id: int | None) -> Preview:
    found = await meant(ctx, what, pinned_id)
    if not found.is_loose:
        return Preview(form.replace("{}", what or "that", 1))
    [item] = found.items
    if item.outside:
        ctx.seen.add(Content.OUTSIDE)
    return Preview(form.replace("{}", f'"{item.on.title}"', 1), Risk.LESSER)


async def _set_cancelled(ctx: Context, ids: list[int], cancelled: bool) -> None:
    for entry_id in ids:
        await store.save(ctx.house, replace(await _entry(ctx, entry_id), cancelled=cancelled), ctx.now)
    await store.push_soon(ctx.house)


@capability.action(Effect.LOCAL, hidden=True)
async def restore(
    ctx: Context, ids: list[int], waiting: bool, versions: tuple[tuple[int, str, str], ...] = ()
) -> Receipt:
    """Cancel particular entries, or bring them back. `versions` puts back an entry's text, if its digest still matches."""
    agenda, before = await Agenda.of(ctx.house, ctx.audience), []
    for entry_id, digest, ics in versions:
        if (entry := await agenda.entry(entry_id)).digest != digest:
            raise MuninnError("That has been changed again since, so I have left it.")
        await _rewritten(ctx, entry, ics)
    if not waiting:
        before = await agenda.upcoming(ctx.now)
    await _set_cancelled(ctx, ids, not waiting)
    touched = {*ids, *(version[0] for version in versions)}
    items = [item for item in before or await agenda.upcoming(ctx.now) if item.id in touched]
    words = (
        "; ".join(described(item, ctx.now) for item in items)
        if 0 < len(items) <= MOST_NAMED
        else count(len(touched), "calendar item")
    )
    undo = None if versions else Call("calendar_restore", {"ids": ids, "waiting": not waiting})
    return Receipt(
        f"{'Restored' if waiting else 'Cancelled'}: {words}.",
        changed=True,
        undo=undo,
        outside=any(item.outside for item in items),
    )


@capability.action(
    Effect.LOCAL,
    cues=r"move|push|shift|resched|rearrang|postpone|delay|bring|change|switch|update|bump|put .* (?:back|off)|instead",
    quoted=("what", "to"),
    worked={"can we do the vet on sunday instead": {"what": "vet", "to": "sunday"}},
)
async def move(
    ctx: Context, what: str, to: str, pinned_id: int | None = None, pinned_series: bool | None = None
) -> Receipt:
    """Move an event or reminder."""
    found = await meant(ctx, what, pinned_id)
    item = just_one(ctx, found.items, what)
    if not to:
        raise Ask("To when?", "to", "time")
    old, (timing, when) = item.on, new_timing(ctx, item, to)
    entry = await _entry(ctx, item.id)
    editor, whole = Editor(entry.ics, ctx.now), True
    same_day = when.start.date() == old.start.astimezone(ctx.now.tzinfo).date()
    if timing.rule or not old.slot:
        editor.move(timing)
    elif (
        old.rule
        and same_day
        and not old.all_day
        and not found.on_a_day
        and _whole_series(ctx, item, what, pinned_series)
    ):
        editor.shift_series(when.start - old.start, timing.end - timing.start)
    else:
        editor.move_one(old.slot, timing)
        whole = False
    undo = await _rewritten(ctx, entry, editor.ics)
    item = await _afresh(ctx, item) if whole else replace(item, on=_retimed(ctx, old, timing))
    verb = "Changed" if when.start == old.start else "Moved"
    text = f"{verb}: {described(item, ctx.now, with_rule=whole)}.{'' if whole else ' The others stay as they were.'}"
    return await receipt_for(ctx, item, text, undo, whole=whole)


@move.preview
async def _would_move(ctx: Context, what: str, to: str, pinned_id: int | None, **_: object) -> Preview:
    return await _question(ctx, f"Move {{}} to {to}?", what, pinned_id)


def _retimed(ctx: Context, old: Occurrence, timing: Timing) -> Occurrence:
    start, end = (instant(value, ctx.house.config.zone) for value in (timing.start, timing.end))
    return replace(old, start=start, end=end, all_day=not isinstance(timing.start, datetime))


def _whole_series(ctx: Context, item: Item, what: str, answer: bool | None) -> bool:
    if answer is None and not re.search(r"(?i)\b(?:all|every|whole|series)\b", what):
        day = describe_day(item.on.start.astimezone(ctx.now.tzinfo).date(), ctx.now.date())
        choices = {f"just this once, only the next, on {day}": False, "all of them, every time, always": True}
        raise Ask(f"Just on {day}, or all of them?", "pinned_series", choices=choices)
    return answer is not False


@capability.action(Effect.LOCAL, role=Role.ADULT, cues=r"before|in advance|ahead of|notice", quoted=("what", "before"))
async def warn(ctx: Context, what: str, before: str, pinned_id: int | None = None) -> Receipt:
    """Set how long before an event its reminders come."""
    item = just_one(ctx, [item for item in (await named(ctx, what, pinned_id)).items if item.kind is Kind.EVENT], what)
    entry = await _entry(ctx, item.id)
    (editor := Editor(entry.ics, ctx.now)).set_notice(read_notice(before))
    undo = await _rewritten(ctx, entry, editor.ics)
    item = await _afresh(ctx, item)
    return await receipt_for(ctx, item, f"{described(item, ctx.now)}: {alarm_words(item.on, ctx.now)}", undo)


@capability.action(Effect.LOCAL, hidden=True)
async def amend(
    ctx: Context, what: str, title: Text = "", location: Text = "", pinned_id: int | None = None
) -> Receipt:
    """Change an entry's title or place."""
    item = just_one(ctx, (await named(ctx, what, pinned_id)).items, what)
    entry = await _entry(ctx, item.id)
    (editor := Editor(entry.ics, ctx.now)).set_text(summary=title, location=location)
    undo = await _rewritten(ctx, entry, editor.ics)
    item = await _afresh(ctx, item)
    return await receipt_for(ctx, item, f"Changed: {described(item, ctx.now)}.", undo)


@capability.action(Effect.LOCAL, hidden=True)
async def share(ctx: Context, entry_id: int, shared: bool) -> Receipt:
    """Change who may see an entry."""
    for entry in await store.entries(ctx.house, "id = ? AND owner_id = ? AND NOT cancelled", entry_id, ctx.person_id):
        await store.save(ctx.house, replace(entry, shared=shared), ctx.now)
        await store.push_soon(ctx.house)
        text = "That is now shared with the family." if shared else "That is now private to you."
        undo = Call("calendar_share", {"entry_id": entry_id, "shared": entry.shared})
        return Receipt(text, changed=True, undo=undo, subject={"id": entry_id, "day": ""})
    raise MuninnError("Only whoever added that can change who sees it.")
