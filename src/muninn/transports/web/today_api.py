"""The day at a glance. A display has no person, and so gets only what is shared."""

from datetime import date, datetime, timedelta
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from muninn.errors import MuninnError
from muninn.toolbox import Context
from muninn.toolbox.policy import permissions
from muninn.tools.calendar import capability as calendar
from muninn.tools.calendar.questions import between
from muninn.tools.lists import store as lists
from muninn.transports.web.auth import Doing, through_gate
from muninn.transports.web.shapes import Id, Outcome

router = APIRouter(prefix="/api", tags=["today"])

DAYS_AHEAD = 7


class Slot(BaseModel):
    time: str
    title: str


class Day(BaseModel):
    label: str
    entries: list[Slot]


class Item(BaseModel):
    id: int
    text: str


class OpenList(BaseModel):
    name: str
    shared: bool
    items: list[Item]


class Today(BaseModel):
    days: list[Day] = []
    lists: list[OpenList] = []
    trouble: str | None = None
    """Why the calendar could not be read."""


@router.get("/today")
async def today(ctx: Doing) -> Today:
    """Events and reminders of today and the week ahead, and the lists."""
    view, allowed = Today(), await permissions(ctx)
    if allowed.offered(calendar):
        try:
            view.days = await _days(ctx)
        except MuninnError as error:
            view.trouble = str(error)
    if allowed.allows(ctx.house.toolbox.actions["lists_show"]):
        for each in await lists.visible(ctx.db, ctx.audience):
            if items := [Item(id=item.id, text=item.text) for item in await lists.open_items(ctx.db, each)]:
                view.lists.append(OpenList(name=each.name, shared=each.shared, items=items))
    return view


async def _days(ctx: Context) -> list[Day]:
    first = ctx.now.date()
    found = await between(ctx.house, ctx.person, str(first), str(first + timedelta(DAYS_AHEAD - 1)))
    days: dict[date, list[Slot]] = {first: []}
    for entry in found:
        days.setdefault(max(first, datetime.fromisoformat(entry["start"]).date()), []).append(_slot(entry))
    names = {first: "Today", first + timedelta(1): "Tomorrow"}
    return [Day(label=names.get(day, f"{day:%A}"), entries=entries) for day, entries in sorted(days.items())]


def _slot(entry: dict[str, Any]) -> Slot:
    time = "all day" if entry.get("all_day") else f"{datetime.fromisoformat(entry['start']):%H:%M}"
    return Slot(time=time, title=entry["title"])


class Tick(BaseModel):
    ticked: bool


@router.put("/list-items/{item_id}")
async def tick(ctx: Doing, item_id: Id, change: Tick) -> Outcome:
    """Tick an item off, or put it back."""
    return await through_gate(ctx, "lists_restore", ids=[item_id], state="ticked" if change.ticked else "open")
