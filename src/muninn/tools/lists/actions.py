"""What can be done with lists."""

import json
import re
from datetime import timedelta
from itertools import groupby
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from muninn.audience import Audience
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.toolbox import Ask, Call, Capability, Context, Effect, House, Receipt, Role
from muninn.tools.lists import store
from muninn.tools.lists.store import Item, NamedList
from muninn.words import count, did_you_mean, join, key_words, mentions

MAX_OPEN_ITEMS = 2000
Items = Annotated[
    list[Annotated[str, Field(min_length=1, max_length=300)]],
    Field(min_length=1, max_length=200),
    BeforeValidator(
        lambda said: re.split(r",? and |, ", said) if isinstance(said, str) else said
    ),  # an answer to a question
]
Name = Annotated[str, Field(max_length=60)]
State = Literal["open", "ticked", "removed"]

capability = Capability(
    "lists",
    "lists",
    role=Role.CHILD,
    emoji="📝",
    migrations=store.MIGRATIONS,
    declines=["writing lists really calms me down"],
)


async def find(house: House, audience: Audience, name: str) -> NamedList | None:
    wanted, lists = store.canonical(name), await store.visible(house.db, audience)
    alike = [each for each in lists if mentions(each.name, wanted) and mentions(wanted, each.name)]
    return next((each for each in alike if each.name == wanted), alike[0] if alike else None)


async def _existing(ctx: Context, name: str) -> NamedList:
    if found := await find(ctx.house, ctx.audience, name):
        return found
    names = [each.name for each in await store.visible(ctx.db, ctx.audience)]
    wanted = store.canonical(name)
    raise MuninnError(f"There is nothing on a {wanted} list yet.{did_you_mean(wanted, names)}")


async def _found_or_made(ctx: Context, name: str) -> NamedList:
    private, found = "private" in name.lower().split(), await find(ctx.house, ctx.audience, name)
    if private and ctx.message.shared:
        raise MuninnError("Others can hear or read this. Ask me about private lists on your own device.")
    if found and not (private and found.shared):
        return found
    if not private and not ctx.audience.sees_household:
        raise MuninnError("The family's lists are not open to guests. Ask for a private list instead.")
    name = store.canonical(name)
    return NamedList(
        await ctx.db.insert("lists", name=name, owner_id=ctx.person_id if private else None), name, not private
    )


def _subject(target: NamedList, items: list[Item]) -> dict[str, object]:
    return {"name": target.name, "items": [item.text for item in items]}


def _put_back(items: list[Item], state: State) -> Call:
    return Call("lists_restore", {"ids": [item.id for item in items], "state": state})


@capability.action(
    Effect.LOCAL,
    cues=r"add|put|stick|pop|chuck|throw|need|out of|low on|run\w* out|buy|get\b|grab|pick up|write|jot|include|(?:not|n'?t) (?:let \w+ )?forget|"
    r"^(?:(?!\b(?:is|are|was|were|been|has)\b|'(?:s|re|m) ).)*\b(?:on|to|for) (?:the|my|our) (?:shopping|[\w -]*list)|(?:list|to-?do):",
    quoted=("items", "name"),
    worked={
        "we're nearly out of rice and dish soap": {"items": ["rice", "dish soap"]},
        "for the camping list i need a torch, pegs and bug spray": {
            "items": ["torch", "pegs", "bug spray"],
            "name": "camping",
        },
        "fix the gate needs to go on my todo list": {"items": ["fix the gate"], "name": "todo"},
    },
)
async def add(ctx: Context, items: Items | None, name: Name = store.DEFAULT_NAME) -> Receipt:
    """Put things on a list."""
    if not items:
        raise Ask(f"What shall I put on the {store.canonical(name)} list?", "items")
    if name.casefold() in map(str.casefold, items):  # a small model's slip: the item again, as the list's name
        name = store.DEFAULT_NAME
    target = await _found_or_made(ctx, name)
    present = {item.text.casefold() for item in await store.open_items(ctx.db, target)}
    if len(present) + len(items) > MAX_OPEN_ITEMS:
        raise MuninnError(f"A list holds at most {MAX_OPEN_ITEMS} items. Clear some first.")
    added, already = [], []
    for text in items:
        if text.casefold() in present:
            already.append(text)
        else:
            present.add(text.casefold())
            added.append(Item(await ctx.db.insert("list_items", list_id=target.id, text=text), text, target))
    sentences = [f"Added {join([item.text for item in added])} to {target.title}."] if added else []
    sentences += [f"Already on {target.title}: {join(already)}."] if already else []
    return Receipt(
        " ".join(sentences), changed=bool(added), undo=_put_back(added, "removed"), subject=_subject(target, added)
    )


@capability.action(
    Effect.LOCAL,
    cues=r"tick|check\w* .*off|cross|mark|done\b|got\b|bought|picked up|packed",
    quoted=("items", "name"),
    worked={"got the lemons so cross them off": {"items": ["lemons"]}},
)
async def tick(ctx: Context, items: Items, name: Name = "") -> Receipt:
    """Tick things off as done."""
    return await _close(ctx, items, name, "ticked")


@capability.action(
    Effect.LOCAL,
    cues=r"remov|delet|off\b|drop|scratch|scrap|rid of|don'?t need|no longer|lose\b|ditch|strike|take .*(?:out|from)",
    quoted=("items", "name"),
    worked={"the kettle can come off the wedding list": {"items": ["kettle"], "name": "wedding"}},
)
async def remove(ctx: Context, items: Items, name: Name = "") -> Receipt:
    """Take things off a list."""
    return await _close(ctx, items, name, "removed")


def matching(items: list[Item], wanted: str) -> list[Item]:
    exact = [item for item in items if key_words(item.text) == key_words(wanted)]
    return exact or [item for item in items if mentions(item.text, wanted)]


async def _close(ctx: Context, wanted: list[str], name: str, state: State) -> Receipt:
    lists = [await _existing(ctx, name)] if name else await store.visible(ctx.db, ctx.audience)
    items, chosen, missing = await store.open_items(ctx.db, *lists), list[Item](), []
    for text in wanted:
        found = matching(items, text)
        if len(names := {item.list.name: item.list.name for item in found}) > 1:
            raise Ask(f"From which list: {join(list(names), 'or')}?", "name", choices=names)
        if len({item.text for item in found}) > 1:
            choices = {item.text: [item.text if other == text else other for other in wanted] for item in found[:6]}
            raise Ask(f"Which one: {join(list(choices), 'or')}?", "items", choices=choices)
        chosen += [item for item in found[:1] if item not in chosen]
        missing += [] if found else [text]
    sentences = [await _set_state(ctx, chosen, state)] if chosen else []
    sentences += [f"I found no {join(missing, 'or')} on {lists[0].title if name else 'any list'}."] if missing else []
    subject = _subject(chosen[0].list, chosen) if chosen else {}
    return Receipt(" ".join(sentences), bool(chosen), bool(chosen), undo=_put_back(chosen, "open"), subject=subject)


async def _set_state(ctx: Context, items: list[Item], state: State) -> str:
    await ctx.db.execute(
        "UPDATE list_items SET state = ?, changed = ? WHERE id IN (SELECT value FROM json_each(?))",
        *(state, ctx.now, json.dumps([item.id for item in items])),
    )
    wording = {"open": "Put {} back on {}.", "ticked": "Ticked {} off {}.", "removed": "Removed {} from {}."}[state]
    groups = groupby(items, lambda item: item.list)
    return " ".join(wording.format(join([item.text for item in group]), each.title) for each, group in groups)


@capability.action(
    Effect.LOCAL,
    cues=r"clear|empty|wipe|everything|whole|reset|start .*(?:again|over|afresh|fresh|scratch)|(?:delete|bin|scrap|rid of) (?:the|my|our) (?:\w+ )?list",
    quoted=("name",),
    worked={"party's over, wipe everything on the party list": {"name": "party"}},
)
async def clear(ctx: Context, name: Name) -> Receipt:
    """Empty a whole list."""
    target = await _existing(ctx, name)
    if not (items := await store.open_items(ctx.db, target)):
        return Receipt(f"There is nothing on {target.title}.")
    await _set_state(ctx, items, "removed")
    text = f"Cleared {count(len(items), 'item')} from {target.title}."
    return Receipt(text, changed=True, undo=_put_back(items, "open"), subject=_subject(target, []))


@capability.action(
    Effect.READ,
    cues=r"what|which|show|read|tell|see\b|give me|how many|anything|is\b|are\b|do (?:i|we)|did|have (?:i|we)|check|run through|go through|list$",
    quoted=("name",),
    worked={"what have we still got to get for the picnic list": {"name": "picnic"}},
)
async def show(ctx: Context, name: Name = "") -> Receipt:
    """Say what is on a list."""
    lists = [await _existing(ctx, name)] if name else await store.visible(ctx.db, ctx.audience)
    items = await store.open_items(ctx.db, *lists)
    lines = [f"On {each.title}: {join([i.text for i in group])}." for each, group in groupby(items, lambda i: i.list)]
    empty = f"There is nothing on {lists[0].title if name else 'any list'}."
    return Receipt("\n".join(lines) or empty, subject=_subject(lists[0], items) if len(lists) == 1 else {})


@capability.action(Effect.LOCAL, cues=r"new|create|make|start", hidden=True)
async def create(ctx: Context, name: Name) -> Receipt:
    """Start an empty list."""
    target = await _found_or_made(ctx, name)
    return Receipt(f"{target.title.capitalize()} is ready.", changed=True, subject=_subject(target, []))


@capability.action(Effect.LOCAL, hidden=True)
async def restore(ctx: Context, ids: list[int], state: State) -> Receipt:
    """Set the state of particular items."""
    lists = {each.id: each for each in await store.visible(ctx.db, ctx.audience)}
    rows = await ctx.db.all("SELECT * FROM list_items WHERE id IN (SELECT value FROM json_each(?))", json.dumps(ids))
    items = [Item(row["id"], row["text"], lists[row["list_id"]]) for row in rows if row["list_id"] in lists]
    if not items:
        raise MuninnError("Those items are no longer there.")
    undo = _put_back(items, "removed" if state == "open" else "open")
    return Receipt(await _set_state(ctx, items, state), changed=True, undo=undo, subject=_subject(items[0].list, []))


@capability.operation
async def items(house: House, person: Person, name: str) -> list[dict[str, str]]:
    found = await find(house, Audience(person.id, person.role, shared=False), name)
    return [{"item": item.text} for item in await store.open_items(house.db, found)] if found else []


@capability.on_export
async def export(house: House, person: Person) -> list[dict[str, object]]:
    query = "SELECT name, text, state FROM lists JOIN list_items ON lists.id = list_id WHERE owner_id = ?"
    return await house.db.all(query, person.id)


@capability.job("lists.tidy", every=timedelta(days=1))
async def tidy(house: House, _job: Job) -> None:
    await house.db.execute(
        "DELETE FROM list_items WHERE state != 'open' AND changed < ?", house.now() - timedelta(days=7)
    )
