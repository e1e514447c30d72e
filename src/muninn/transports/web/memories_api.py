"""A person's own memories."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query
from pydantic import BaseModel, StringConstraints

from muninn.errors import MuninnError
from muninn.memory.records import MAX_CHARACTERS, Draft, Memory
from muninn.toolbox.policy import permissions, refusal
from muninn.tools.memory import operations
from muninn.tools.memory.base import capability, memories
from muninn.transports.web.auth import Doing, Resident
from muninn.transports.web.shapes import Id, Outcome

MOST_LISTED = 200
MOST_FOUND = 30


async def _may_remember(ctx: Doing, _who: Resident) -> None:
    if not (await permissions(ctx)).offered(capability):
        raise HTTPException(403, refusal(capability))


router = APIRouter(prefix="/api/memories", tags=["memories"], dependencies=[Depends(_may_remember)])


async def _own(ctx: Doing, number: Id) -> Memory:
    for memory in await ctx.house.part(memories).read(ctx.audience, lambda view: view.get([number])):
        if memory.owner_id == ctx.person_id:
            return memory
    raise HTTPException(404, "You have no such memory. It may have been changed or forgotten.")


Own = Annotated[Memory, Depends(_own)]


class Remembered(BaseModel):
    id: int
    text: str
    shared: bool
    mine: bool


class Wording(BaseModel):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_CHARACTERS)]


class Scope(BaseModel):
    shared: bool


@router.get("")
async def find(ctx: Doing, query: Annotated[str, Query(max_length=500)] = "") -> list[Remembered]:
    """Your newest memories or, with a query, the nearest among yours and the family's."""
    store = ctx.house.part(memories)
    if query.strip():
        found = await store.search(ctx.audience, query, MOST_FOUND)
    else:
        found = await store.read(ctx.audience, lambda view: view.newest(MOST_LISTED, ctx.person_id))
    return [Remembered(id=m.id, text=m.text, shared=m.shared, mine=m.owner_id == ctx.person_id) for m in found]


@router.put("/{number}/text")
async def edit(ctx: Doing, memory: Own, wording: Wording) -> Outcome:
    """Store a correction, and retire the old wording."""
    store = ctx.house.part(memories)
    draft = Draft(ctx.person_id, wording.text, ctx.now, memory.shared, speaker=ctx.person.name, lasting=True)
    async with ctx.db.transaction():
        if not await store.supersede(memory.id, await store.add(draft)):
            raise MuninnError("That memory has just changed. Look at it again.")
    return Outcome(text="Saved.")


@router.put("/{number}/shared")
async def share(ctx: Doing, memory: Own, scope: Scope) -> Outcome:
    """Share a memory with the family, or take it back."""
    await operations.set_shared(ctx.house, ctx.person, [memory.id], scope.shared)
    return Outcome(text="Shared with the family." if scope.shared else "Only you can hear that now.")


@router.get("/{number}/copies")
async def copies(ctx: Doing, memory: Own) -> list[str]:
    """Everything of yours that forgetting this memory would erase."""
    return [each["text"] for each in await operations.would_forget(ctx.house, ctx.person, None, [memory.id])]


@router.delete("/{number}")
async def forget(ctx: Doing, memory: Own) -> Outcome:
    """Erase a memory and every copy of it, for good."""
    return Outcome(text=await operations.erase(ctx.house, ctx.person, [memory.id]))
