"""Which entry "it", "the second one" or a name points to, if any does."""

import re
from typing import Any

from muninn.phrasing import place_in_list
from muninn.toolbox import Ask, Context
from muninn.toolbox.context import Step
from muninn.tools.calendar.entries import Item, Kind
from muninn.tools.calendar.naming import Named, kinds_in, named, spoken_of
from muninn.when import UnclearTime
from muninn.words import key_words

MADE = ("calendar_remind", "calendar_timer", "calendar_add", "calendar_move", "calendar_snooze", "calendar_warn", "calendar_share", "calendar_import", "calendar_amend")  # fmt: skip
SHOWN = ("calendar_find", "calendar_list", "calendar_free")
_PARTS_OF_DAY = {"morning": range(12), "afternoon": range(12, 18), "evening": range(17, 24)}
THAT = r"it|(?:that|this)(?: one)?|(?:that|this|the|my) (?:event|reminder|appointment|timer|alarm)"


def last_step(ctx: Context, *tools: str) -> Step | None:
    """The step before this one, if it was about one entry."""
    step = ctx.just_did(*tools or (*MADE, *SHOWN))
    return step if step and "id" in step.receipt.subject else None


async def existing(ctx: Context, what: str) -> list[Item]:
    try:
        return (await named(ctx, what)).items if key_words(what) and "list" not in what.lower().split() else []
    except UnclearTime:
        return []


async def plainly_named(ctx: Context, what: str) -> list[Item]:
    """Without reminders that only mention the words: "milk" is not the reminder to buy some."""
    items = await existing(ctx, what)
    if re.search(r"(?i)reminder|alarm|timer", what):
        return items
    return [
        each
        for each in items
        if each.kind is not Kind.REMINDER or len(key_words(each.on.title)) <= len(key_words(what))
    ]


async def target(ctx: Context, what: str, remark: str | None = None) -> dict[str, Any] | None:
    """The arguments that pick out what these words name. `remark` is what was said just before them."""
    if (shown := ctx.just_did(*SHOWN)) and what.lower().endswith(" one") and (place := place_in_list(what)):
        listed = shown.receipt.subject.get("entries", [])
        return _pinned(listed[place - (place > 0)]) if abs(place) <= len(listed) else None
    if shown and (sort := re.fullmatch(r"(?i)the (.+) one", what)):
        fitting = [each for each in shown.receipt.subject.get("entries", []) if await _fits(ctx, each, sort[1].lower())]
        if len(fitting) == 1:
            return _pinned(fitting[0])
    if re.fullmatch(THAT, what, re.IGNORECASE):
        if remark and (found := await _remarked_on(ctx, what, remark)):
            return found
        last, is_a_noun = last_step(ctx), not re.fullmatch(r"(?i)it|\w+(?: one)?", what)
        if last and (not is_a_noun or last.receipt.subject["id"] in [item.id for item in await existing(ctx, what)]):
            return _pinned(last.receipt.subject)
        if not is_a_noun:
            return None
    return {"what": what} if await existing(ctx, what) else None


async def entries_of(ctx: Context, found: dict[str, Any] | None) -> list[Item]:
    """The entries behind what `target` gave."""
    return (await named(ctx, found["what"], found.get("pinned_id"))).items if found else []


async def _fits(ctx: Context, listed: dict[str, Any], words: str) -> bool:
    """Whether an entry that was just shown is "the afternoon one" or "the dentist one"."""
    if hours := _PARTS_OF_DAY.get(words):
        items = (await named(ctx, listed["day"], listed["id"])).items
        return any(not item.on.all_day and item.on.start.astimezone(ctx.now.tzinfo).hour in hours for item in items)
    return listed["id"] in [item.id for item in await existing(ctx, words)]


async def meant(ctx: Context, what: str, pinned_id: int | None = None) -> Named:
    """What an action's words name. A model copies a pronoun, or more words than the title has."""
    if pinned_id is None and re.fullmatch(r"(?i)it|that|this", what):
        if not (pointed := await target(ctx, what, ctx.message.text)):
            raise Ask("Which event or reminder do you mean?", "what")
        what, pinned_id = pointed["what"], pointed["pinned_id"]
    found = await named(ctx, what, pinned_id)
    if found.items or pinned_id is not None or ctx.times.find(what):
        return found
    near = await spoken_of(ctx, what)
    return Named(near, is_loose=True) if len(near) == 1 else found


async def _remarked_on(ctx: Context, what: str, remark: str) -> dict[str, Any] | None:
    """ "Lunch is off, delete it". A day in the remark picks that occurrence of a series."""
    items = [item for item in await spoken_of(ctx, remark) if item.kind in kinds_in(what)]
    if len(items) != 1 or re.search(r"(?i)mail|\blist\b", remark):
        return None
    return {"what": ctx.times.take_out(remark)[1] if items[0].on.slot else "", "pinned_id": items[0].id}


def _pinned(subject: dict[str, Any]) -> dict[str, Any]:
    return {"what": subject["day"], "pinned_id": subject["id"]}
