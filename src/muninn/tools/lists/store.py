"""Lists and their items."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from muninn.audience import Audience
from muninn.store.database import Database

MIGRATIONS = [
    """CREATE TABLE lists (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        owner_id INTEGER REFERENCES people ON DELETE CASCADE,  -- set only for a private list
        shared INTEGER GENERATED ALWAYS AS (owner_id IS NULL)
    );
    CREATE TABLE list_items (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
        text TEXT NOT NULL,
        state TEXT NOT NULL DEFAULT 'open',  -- open, ticked or removed; the last two are kept a while for undo
        changed REAL
    );
    CREATE INDEX list_items_by_list ON list_items (list_id, state)"""
]
DEFAULT_NAME = "shopping"
State = Literal["open", "ticked", "removed"]


@dataclass(frozen=True)
class NamedList:
    id: int
    name: str
    shared: bool
    entity_id: str = ""
    """Set for a list that Home Assistant keeps."""
    aliases: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        if self.entity_id:
            return f"the {self.name} list in Home Assistant"
        return f"the {self.name} list" if self.shared else f"your private {self.name} list"


@dataclass(frozen=True)
class Item:
    id: int
    text: str
    list: NamedList
    entry: dict[str, Any] = field(default_factory=dict)
    """Home Assistant's record of it, which stands in for `id` on a list that is kept there."""


def canonical(name: str) -> str:
    """One name for "My Grocery List", "groceries" and "shopping"."""
    name = re.sub(r"\b(?:the|my|our|a|new|private|list)\b", " ", name.casefold())
    name = " ".join(name.split())
    if re.fullmatch(r"to[- ]?do'?s?|tasks?", name):
        return "todo"
    return (
        DEFAULT_NAME
        if re.fullmatch(
            r"grocer(?:y|ies)(?: shopping)?|sh?opp?ing|supermarket|(?:food|big|weekly) shop(?:ping)?|", name
        )
        else name
    )


async def visible(db: Database, audience: Audience) -> list[NamedList]:
    """Private lists first, so that one hides a shared list of the same name."""
    rows = await db.all(f"SELECT id, name, shared FROM lists WHERE {audience.sql('lists')} ORDER BY shared, id")
    return [NamedList(**row) for row in rows]


async def open_items(db: Database, *lists: NamedList) -> list[Item]:
    query = "SELECT id, text FROM list_items WHERE list_id = ? AND state = 'open' ORDER BY id"
    return [Item(**row, list=each) for each in lists for row in await db.all(query, each.id)]
