"""Home Assistant's to-do lists."""

import re
from contextlib import suppress

from muninn.errors import MuninnError
from muninn.services.home_assistant import Json, NoAnswer
from muninn.toolbox import House
from muninn.tools.home.link import Link, client, is_connected, picture
from muninn.tools.lists.store import Item, NamedList, State

FEATURES = {"add_item": (1, "add to"), "remove_item": (2, "remove from"), "update_item": (4, "tick things off")}
STATUSES = {"open": "needs_action", "ticked": "completed", "removed": None}


async def lists(house: House) -> list[NamedList]:
    """The exposed ones as last seen, so that Muninn's own lists work while Home Assistant is down."""
    if not is_connected(house.config):
        return []
    link = house.part(Link)
    if not house.serving:  # otherwise a worker keeps the picture fresh
        with suppress(MuninnError):
            await link.picture()
    return [
        NamedList(0, re.sub(r" list$", "", each.name.casefold()), True, each.id, each.aliases)
        for each in (link.last.of("todo") if link.last else [])
    ]


async def open_items(house: House, target: NamedList) -> list[Item]:
    entries = await _entries(house, target)
    return [Item(0, entry["summary"], target, entry) for entry in entries if entry.get("status") != "completed"]


async def set_state(house: House, target: NamedList, items: list[Item], state: State) -> tuple[list[Item], str]:
    """The items that were read back in that state, and what stopped any others. Opening an absent item adds it."""
    before = {_key(entry) for entry in await _entries(house, target)}
    entity, sent, trouble = (await picture(house)).entities[target.entity_id], [], ""
    try:
        for item in items:
            service, data = _request(item, state, there=_key(item.entry) in before)
            feature, verb = FEATURES[service]
            if not entity.supports(feature):
                raise MuninnError(f"Home Assistant does not let me {verb} {entity.name}.")
            await client(house).call_service("todo", service, {"entity_id": entity.id, **data})
            sent.append(item)
    except MuninnError as error:
        if not sent:
            raise
        trouble = str(error)
    try:
        after = await _entries(house, target)
    except MuninnError as error:
        raise NoAnswer(entity.id) from error
    done = [found for item in sent if (found := _read_back(item, state, before, after))]
    if not done:
        raise NoAnswer(entity.id)
    return done, trouble or ("" if len(done) == len(sent) else "Home Assistant does not show the rest yet.")


async def _entries(house: House, target: NamedList) -> list[Json]:
    entity = (await picture(house)).entities.get(target.entity_id)
    if not entity or not entity.available:
        raise MuninnError(f"I cannot get at {target.title}. Check that it is available and exposed there.")
    request = {"entity_id": entity.id, "status": ["needs_action", "completed"]}
    answer = await client(house).call_service("todo", "get_items", request, response=True)
    entries: list[Json] = answer[entity.id]["items"]
    return entries


def _key(entry: Json) -> str | None:
    return entry.get("uid") or entry.get("summary")


def _request(item: Item, state: State, there: bool) -> tuple[str, Json]:
    if there and state == "removed":
        return "remove_item", {"item": _key(item.entry)}
    if there:
        return "update_item", {"item": _key(item.entry), "status": STATUSES[state]}
    if state != "open":
        raise MuninnError(f"{item.text} is no longer on {item.list.title}.")
    due = item.entry.get("due") or ""
    details = {"description": item.entry.get("description"), "due_datetime" if "T" in due else "due_date": due}
    return "add_item", {"item": item.text} | {name: value for name, value in details.items() if value}


def _read_back(item: Item, state: State, before: set[str | None], after: list[Json]) -> Item | None:
    if _key(item.entry) in before:
        status = next((entry.get("status") for entry in after if _key(entry) == _key(item.entry)), None)
        return item if status == STATUSES[state] else None
    new = (
        entry for entry in after if _key(entry) not in before and entry["summary"].casefold() == item.text.casefold()
    )
    return next((Item(0, item.text, item.list, entry) for entry in new), None)
