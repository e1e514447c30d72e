"""Which list a name means, among Muninn's own and Home Assistant's."""

import re

from muninn.audience import Audience
from muninn.toolbox import House
from muninn.tools.lists import store, todo
from muninn.tools.lists.store import Item, NamedList, canonical
from muninn.words import mentions

MY_LIST = "my list"
_KINDS = {"todo": r"\b(?:to[- ]?dos?|tasks?)\b", store.DEFAULT_NAME: r"\b(?:shopping|grocer(?:y|ies))\b"}
_AT_THE_SHOPS = r"(?i)\b(?:sh?opp?ing|shops?|store|supermarket|grocer\w+)\b"


async def visible(house: House, audience: Audience) -> list[NamedList]:
    return [*await store.visible(house.db, audience), *(await todo.lists(house) if audience.sees_household else [])]


async def named(house: House, audience: Audience, name: str) -> list[NamedList]:
    """New items go on the first. A family list that Home Assistant's took over from follows, so nothing is lost."""
    lists = await visible(house, audience)
    own = _alike([each for each in lists if not each.entity_id], name)[:1]
    if is_private(name) or (own and not own[0].shared):
        return own
    outside = [each for each in lists if each.entity_id]
    if alike := _alike(outside, name):
        return [alike[0], *own]
    fitting = [each for each in outside if _fits(each, name)]
    return own or (fitting if len(fitting) == 1 else [])


async def find(house: House, audience: Audience, name: str) -> NamedList | None:
    return next(iter(await named(house, audience, name)), None)


async def meant(house: House, audience: Audience, name: str, said: str) -> str:
    """A small model takes an item or a place for the list's name. What was said decides; "" is any list."""
    if name and (await find(house, audience, name) or f"{canonical(name)} list" in said.casefold()):
        return name
    names = {each.name for each in await visible(house, audience) if f"{each.name} list" in said.casefold()}
    if len(names) == 1:
        return names.pop()
    if not name or (
        mentions(said, name) and not re.search(_KINDS["todo"], name) and canonical(name) != store.DEFAULT_NAME
    ):
        return store.DEFAULT_NAME if name and re.search(_AT_THE_SHOPS, said) else ""
    return name


async def open_items(house: House, *lists: NamedList) -> list[Item]:
    items = []
    for each in lists:
        items += await (todo.open_items(house, each) if each.entity_id else store.open_items(house.db, each))
    return items


def is_private(name: str) -> bool:
    return "private" in name.lower().split()


def _alike(lists: list[NamedList], name: str) -> list[NamedList]:
    """The closest first."""
    wanted = canonical(name)
    alike = [
        each
        for each in lists
        if any(
            mentions(other, wanted) and mentions(wanted, other) for other in map(canonical, (each.name, *each.aliases))
        )
    ]
    return sorted(alike, key=lambda each: (canonical(each.name) != wanted, not mentions(name, each.name)))


def _fits(target: NamedList, name: str) -> bool:
    """ "My tasks" fits Personal Tasks, and so does "the personal to-do list"."""
    wanted = canonical(name)
    if wanted in _KINDS:
        return name == MY_LIST or bool(re.search(_KINDS[wanted], target.name))
    return mentions(target.name, re.sub("|".join(_KINDS.values()), "", wanted).strip() or wanted)
