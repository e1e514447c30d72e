"""What can be done with lists."""

import asyncio
import json
import re
from datetime import timedelta
from itertools import groupby
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from muninn.audience import Audience
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.toolbox import Ask, Capability, Context, Effect, House, Preview, Receipt, Role
from muninn.tools.home.link import is_connected
from muninn.tools.lists import finding, store
from muninn.tools.lists.changes import put_back, set_state
from muninn.tools.lists.finding import find, open_items
from muninn.tools.lists.matching import matching, pointed_at
from muninn.tools.lists.store import Item, NamedList, State
from muninn.tools.lists.things import UNNAMED, unrun
from muninn.words import count, did_you_mean, join, mentions

MAX_OPEN_ITEMS = 2000
_POINTERS = {"it", "that", "this", "them", "those", "these"}
Items = Annotated[
    list[Annotated[str, Field(min_length=1, max_length=300)]],
    Field(min_length=1, max_length=200),
    BeforeValidator(
        lambda said: re.split(r",? and |, ", said) if isinstance(said, str) else said
    ),  # an answer to a question
]
# Given "all except the wine", a small model takes the wine.
_NO_EXCEPTION = r"(?!.*\b(?:except|apart from|other than|but (?:not|keep|leave|the))\b)"
Name = Annotated[str, Field(max_length=60)]

capability = Capability(
    "lists",
    "lists",
    role=Role.CHILD,
    emoji="📝",
    migrations=store.MIGRATIONS,
    declines=["writing lists really calms me down"],
)


def _adding(_house: House) -> asyncio.Lock:
    """Two people who add at once must not make the same list or item twice."""
    return asyncio.Lock()


async def _existing(ctx: Context, name: str) -> list[NamedList]:
    """With no name, every list."""
    if name and (found := await finding.named(ctx.house, ctx.audience, name)):
        return found
    lists = await finding.visible(ctx.house, ctx.audience)
    if not name:
        return lists
    wanted = store.canonical(name)
    raise MuninnError(f"There is nothing on a {wanted} list yet.{did_you_mean(wanted, [each.name for each in lists])}")


async def _found_or_made(ctx: Context, name: str) -> NamedList:
    private, found = finding.is_private(name), await find(ctx.house, ctx.audience, name)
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


def _request(ctx: Context) -> str:
    """Nothing, where the message holds several: another one's list or item is not this one's."""
    return ctx.message.text if len(ctx.requests) == 1 else ""


def _subject(target: NamedList, items: list[Item]) -> dict[str, object]:
    return {"name": target.name, "items": [item.text for item in items]}


@capability.action(
    Effect.LOCAL,
    outside_when=is_connected,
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
    items = _named(items, name)
    if f"{name} list".casefold() in ctx.message.text.casefold():  # a small model repeats the name among the items
        items = [item for item in items if item.casefold() != name.casefold()] or items
    if await _is_no_list(ctx, name, items):
        name = store.DEFAULT_NAME
    async with ctx.house.part(_adding):
        return await _add_missing(
            ctx, await _found_or_made(ctx, name), [each for item in items for each in unrun(item)]
        )


@add.preview
async def _would_add(_ctx: Context, items: list[str] | None, name: str) -> Preview:
    return Preview(f"Shall I put {join(_named(items, name))} on the {store.canonical(name)} list?")


def _named(items: list[str] | None, name: str) -> list[str]:
    if not items or all(UNNAMED.fullmatch(item) or item.lower() in _POINTERS for item in items):
        raise Ask(f"What shall I put on the {store.canonical(name)} list?", "items")
    return items


async def _is_no_list(ctx: Context, name: str, items: list[str]) -> bool:
    """A small model's slips: the item again as the list's name, or a place from "nothing left in the fridge"."""
    if name.casefold() in map(str.casefold, items):
        return True
    said = ctx.message.text
    names_none = re.search(r"(?i)\b(?:the|my|our) list\b(?! (?:for|of|called|named))", said)
    in_passing = mentions(said, name) and (bool(names_none) or not re.search(r"(?i)\bl[is]{2}t|to-? ?do|tasks", said))
    return in_passing and not await find(ctx.house, ctx.audience, name)


async def _add_missing(ctx: Context, target: NamedList, items: list[str]) -> Receipt:
    present = {item.text.casefold() for item in await open_items(ctx.house, target)}
    if len(present) + len(items) > MAX_OPEN_ITEMS:
        raise MuninnError(f"A list holds at most {MAX_OPEN_ITEMS} items. Clear some first.")
    new, already = [], []
    for text in items:
        if text.casefold() in present:
            already.append(text)
        else:
            present.add(text.casefold())
            new.append(Item(0, text, target))
    added, trouble = await set_state(ctx, new, "open")
    sentences = [f"Added {join([item.text for item in added])} to {target.title}."] if added else []
    sentences += [f"Already on {target.title}: {join(already)}."] if already else []
    text = " ".join(sentences + trouble)
    return Receipt(text, changed=bool(added), undo=put_back(added, "removed"), subject=_subject(target, added))


@capability.action(
    Effect.LOCAL,
    outside_when=is_connected,
    cues=_NO_EXCEPTION + r"(?:tick|check\w* .*off|cross|mark|done\b|got\b|bought|picked up|packed)",
    quoted=("items", "name"),
    worked={"got the lemons so cross them off": {"items": ["lemons"]}},
)
async def tick(ctx: Context, items: Items, name: Name = "") -> Receipt:
    """Tick things off as done."""
    return await _close(ctx, items, name, "ticked")


@capability.action(
    Effect.LOCAL,
    outside_when=is_connected,
    cues=_NO_EXCEPTION
    + r"(?:remov|delet|off\b|drop|scratch|scrap|rid of|don'?t need|no longer|lose\b|ditch|strike|take .*(?:out|from))",
    quoted=("items", "name"),
    worked={"the kettle can come off the wedding list": {"items": ["kettle"], "name": "wedding"}},
)
async def remove(ctx: Context, items: Items, name: Name = "") -> Receipt:
    """Take things off a list."""
    return await _close(ctx, items, name, "removed")


async def _close(ctx: Context, wanted: list[str], name: str, state: State) -> Receipt:
    spared = re.search(r"(?i)\b(?:everything|all)\b.*\b(?:except|apart from|other than)\b([^.;]+)", _request(ctx))
    if spared and all(mentions(spared[1], text) for text in wanted):
        raise MuninnError('I changed nothing. Say it like this: "tick off everything except the milk".')
    name = await finding.meant(ctx.house, ctx.audience, name, _request(ctx))
    lists = await _existing(ctx, name)
    items, chosen, missing = await open_items(ctx.house, *lists), list[Item](), []
    wanted = [each for text in wanted for each in ([text] if matching(items, text) else unrun(text))]
    for text in wanted:
        found = pointed_at(items, text, _request(ctx))
        if not name and len(names := {item.list.name: item.list.name for item in found}) > 1:
            raise Ask(f"From which list: {join(list(names), 'or')}?", "name", choices=names)
        if len({item.text for item in found}) > 1:
            choices = {item.text: [item.text if other == text else other for other in wanted] for item in found[:6]}
            raise Ask(f"Which one: {join(list(choices), 'or')}?", "items", choices=choices)
        chosen += [item for item in found[:1] if item not in chosen]
        missing += [] if found else [text]
    chosen, trouble = await set_state(ctx, chosen, state)
    sentences = _told(chosen, state) + trouble
    sentences += [f"I found no {join(missing, 'or')} on {lists[0].title if name else 'any list'}."] if missing else []
    subject = _subject(chosen[0].list, chosen) if chosen else {}
    return Receipt(" ".join(sentences), bool(chosen), bool(chosen), undo=put_back(chosen, "open"), subject=subject)


def _told(items: list[Item], state: State) -> list[str]:
    wording = {"open": "Put {} back on {}.", "ticked": "Ticked {} off {}.", "removed": "Removed {} from {}."}[state]
    groups = groupby(items, lambda item: item.list)
    return [wording.format(join([item.text for item in group]), each.title) for each, group in groups]


@capability.action(
    Effect.LOCAL,
    outside_when=is_connected,
    cues=_NO_EXCEPTION
    + r"(?:clear|empty|wipe|everything|whole|reset|start .*(?:again|over|afresh|fresh|scratch)|(?:delete|bin|scrap|rid of) (?:the|my|our) (?:\w+ )?list)",
    quoted=("name",),
    worked={"party's over, wipe everything on the party list": {"name": "party"}},
)
async def clear(ctx: Context, name: Name) -> Receipt:
    """Empty a whole list."""
    target, *others = await _existing(ctx, name or store.DEFAULT_NAME)
    if not (items := await open_items(ctx.house, target, *others)):
        return Receipt(f"There is nothing on {target.title}.")
    items, trouble = await set_state(ctx, items, "removed")
    text = " ".join([f"Cleared {count(len(items), 'item')} from {target.title}.", *trouble])
    return Receipt(text, changed=True, undo=put_back(items, "open"), subject=_subject(target, []))


@capability.action(
    Effect.READ,
    cues=r"what|which|show|read|tell|see\b|give me|how many|anything|is\b|are\b|do (?:i|we)|did|have (?:i|we)|check|run through|go through|list$",
    quoted=("name",),
    worked={"what have we still got to get for the picnic list": {"name": "picnic"}},
)
async def show(ctx: Context, name: Name = "", pinned_item: str = "") -> Receipt:
    """Say what is on a list."""
    name = await finding.meant(ctx.house, ctx.audience, name, _request(ctx))
    lists = await _existing(ctx, name)
    items = await open_items(ctx.house, *lists)
    lines = [f"On {each.title}: {join([i.text for i in group])}." for each, group in groupby(items, lambda i: i.list)]
    empty = f"There is nothing on {lists[0].title if name else 'any list'}."
    subject = _subject(lists[0], items) if name or len(lists) == 1 else {}
    if lines and re.search(r"(?i)how many (?:things|items)", _request(ctx)):
        lines[0] = f"{count(len(items), 'item')}. {lines[0]}"
    if pinned_item and lines:
        found = matching(items, pinned_item)
        lines[0] = f"{'Yes' if found else 'No'}. {lines[0]}"
        subject |= {"items": [item.text for item in found]}
    return Receipt("\n".join(lines) or empty, subject=subject, outside=any(item.entry for item in items))


@capability.action(Effect.LOCAL, outside_when=is_connected, cues=r"new|create|make|start", hidden=True)
async def create(ctx: Context, name: Name) -> Receipt:
    """Start an empty list."""
    async with ctx.house.part(_adding):
        target = await _found_or_made(ctx, name)
    return Receipt(f"{target.title.capitalize()} is ready.", changed=True, subject=_subject(target, []))


@capability.action(Effect.LOCAL, outside_when=is_connected, hidden=True)
async def restore(ctx: Context, ids: list[int], state: State, entries: list[dict[str, Any]] | None = None) -> Receipt:
    """Set the state of particular items."""
    lists = {each.entity_id or each.id: each for each in await finding.visible(ctx.house, ctx.audience)}
    rows = await ctx.db.all("SELECT * FROM list_items WHERE id IN (SELECT value FROM json_each(?))", json.dumps(ids))
    items = [Item(row["id"], row["text"], lists[row["list_id"]]) for row in rows if row["list_id"] in lists]
    items += [Item(0, each["summary"], lists[each["list"]], each) for each in entries or [] if each["list"] in lists]
    if not items:
        raise MuninnError("Those items are no longer there.")
    items, trouble = await set_state(ctx, items, state)
    undo = put_back(items, "removed" if state == "open" else "open")
    return Receipt(
        " ".join(_told(items, state) + trouble), changed=True, undo=undo, subject=_subject(items[0].list, [])
    )


@capability.operation
async def items(house: House, person: Person, name: str) -> list[dict[str, str]]:
    lists = await finding.named(house, Audience(person.id, person.role, shared=False), name)
    return [{"item": item.text} for item in await open_items(house, *lists)]


@capability.on_export
async def export(house: House, person: Person) -> list[dict[str, object]]:
    query = "SELECT name, text, state FROM lists JOIN list_items ON lists.id = list_id WHERE owner_id = ?"
    return await house.db.all(query, person.id)


@capability.job("lists.tidy", every=timedelta(days=1))
async def tidy(house: House, _job: Job) -> None:
    await house.db.execute(
        "DELETE FROM list_items WHERE state != 'open' AND changed < ?", house.now() - timedelta(days=7)
    )
