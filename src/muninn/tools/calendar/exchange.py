"""Importing and exporting ICS files."""

import asyncio
from collections import Counter
from dataclasses import replace
from datetime import datetime
from typing import Annotated, Any

from pydantic import Field

from muninn.audience import Audience
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.toolbox import Call, Content, Context, Effect, House, Receipt, Role
from muninn.toolbox.policy import refusal
from muninn.tools.calendar import ics as files
from muninn.tools.calendar import store
from muninn.tools.calendar.agenda import Agenda, keeps_events
from muninn.tools.calendar.entries import Entry, Kind
from muninn.tools.calendar.feature import capability
from muninn.tools.calendar.wording import described, scope_words
from muninn.words import count

LARGEST_INVITATION = 500_000
MOST_NAMED = 3


async def _take_in(house: House, contents: files.Contents, like: Entry, now: datetime) -> dict[int, str]:
    """Saves each event with the owner and scope of `like`. Gives what became of each, by id."""
    outcomes = {}
    async with house.db.transaction():
        known = {
            entry.uid: entry for entry in await store.entries(house, "kind = 'event' AND owner_id = ?", like.owner_id)
        }
        for event in contents.events:
            if (entry := known.get(event.uid)) is None:
                entry = await store.save(house, replace(like, uid=event.uid, ics=event.ics), now, event.expansion)
                outcome = "added"
            elif entry.ics == event.ics and not entry.cancelled:
                outcome = "unchanged"
            else:
                ics = await asyncio.to_thread(files.merged, entry.ics, event.ics)
                outcome = "added" if entry.cancelled else "unchanged" if ics == entry.ics else "updated"
                entry = await store.save(house, replace(entry, ics=ics, outside=True, cancelled=False), now)
            known[entry.uid], outcomes[entry.id] = entry, outcome
        await store.push_soon(house)
    return outcomes


def _summary(outcomes: dict[int, str]) -> str:
    tally = Counter(outcomes.values())
    rest = [f"{tally[outcome]} {outcome}" for outcome in ("updated", "unchanged") if tally[outcome]]
    return ", ".join([f"{count(tally['added'], 'event')} added", *rest])


@capability.action(Effect.LOCAL, name="import", role=Role.ADULT, hidden=True, output=Content.OUTSIDE)
async def import_invitation(ctx: Context, ics: Annotated[str, Field(max_length=LARGEST_INVITATION)]) -> Receipt:
    """Put an invitation's events in the calendar."""
    contents = await asyncio.to_thread(files.read, ics, ctx.house.config.zone, ctx.now)
    if not contents.events:
        raise MuninnError(" ".join(["I found no event that I can add.", *contents.problems[:MOST_NAMED]]))
    like = Entry(Kind.EVENT, "", "", ctx.person_id, ctx.message.shared, ctx.message.address, outside=True)
    outcomes = await _take_in(ctx.house, contents, like, ctx.now)
    items = [item for item in await (await Agenda.of(ctx.house, ctx.audience)).upcoming(ctx.now) if item.id in outcomes]
    names = "; ".join(f"{described(item, ctx.now)} ({scope_words(item.shared)})" for item in items[:MOST_NAMED])
    left_out = [f"Left out: {problem}" for problem in contents.problems[:MOST_NAMED]]
    only_new = set(outcomes.values()) == {"added"}
    return Receipt(
        " ".join([f"{_summary(outcomes)}: {names or 'nothing of it is still to come'}.", *left_out]),
        changed=set(outcomes.values()) != {"unchanged"},
        undo=Call("calendar_restore", {"ids": list(outcomes), "waiting": False}) if only_new else None,
        subject={"id": items[0].id, "day": ""} if len(items) == 1 else {},
    )


@capability.operation
async def import_file(house: House, person: Person, text: str, shared: bool = False) -> dict[str, Any]:
    if not await keeps_events(house, person.role):
        raise MuninnError(refusal(capability))
    contents = await asyncio.to_thread(files.read, text, house.config.zone, house.now())
    outcomes = await _take_in(house, contents, Entry(Kind.EVENT, "", "", person.id, shared, outside=True), house.now())
    return {"summary": f"{_summary(outcomes)}. New events are {scope_words(shared)}.", "left_out": contents.problems}


@capability.operation
async def export_file(house: House, person: Person) -> str:
    agenda = await Agenda.of(house, Audience(person.id, person.role, shared=False))
    entries = await store.entries(house, f"kind = 'event' AND NOT cancelled AND {agenda.visible}")
    return await asyncio.to_thread(files.complete, [entry.ics for entry in entries])


@capability.on_export
async def own_entries(house: House, person: Person) -> list[dict[str, Any]]:
    entries = await store.entries(house, "owner_id = ? AND NOT cancelled", person.id)
    return [{"kind": entry.kind.value, "shared": entry.shared, "ics": entry.ics} for entry in entries]
