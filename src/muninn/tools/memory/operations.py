"""What `muninn memory` and a person's data export do."""

import asyncio
from time import perf_counter
from typing import Any

from muninn.audience import Audience
from muninn.errors import ModelError, MuninnError
from muninn.household.people import Person
from muninn.memory import importing
from muninn.memory.records import COLUMNS, Memory, memory_of
from muninn.toolbox import House
from muninn.tools.memory.base import capability, memories
from muninn.tools.memory.forgetting import FORGOTTEN, doomed, erase_everywhere, matching
from muninn.words import count

Record = dict[str, Any]


def _audience(person: Person, shared: bool = False) -> Audience:
    return Audience(person.id, person.role, shared)


def _record(house: House, memory: Memory) -> Record:
    return {
        "id": memory.id if memory.label is None else memory.label,
        "number": memory.id,
        "text": memory.text,
        "at": memory.said_at.astimezone(house.config.zone).isoformat(),
        "speaker": memory.speaker,
        "kind": memory.kind,
        "shared": memory.shared,
    }


async def _own(house: House, person: Person, numbers: list[int]) -> list[Memory]:
    found = [memory for memory in await house.part(memories).unscoped(numbers) if memory.owner_id == person.id]
    if missing := set(numbers) - {memory.id for memory in found}:
        raise MuninnError(f"{person.name} has no memory number {min(missing)}. See: muninn memory list")
    return found


@capability.operation
async def newest(house: House, person: Person) -> list[Record]:
    found = await house.part(memories).read(_audience(person), lambda view: view.newest(-1, person.id))
    return [_record(house, memory) for memory in found]


@capability.operation
async def search(house: House, person: Person, text: str, shared: bool = False, limit: int = 10) -> Record:
    started = perf_counter()
    found = await house.part(memories).search(_audience(person, shared), text, limit)
    results = [_record(house, memory) for memory in found]
    return {"query": text, "results": results, "ms": round((perf_counter() - started) * 1000, 1)}


@capability.operation
async def take_in(house: House, person: Person, files: list[tuple[str, str]]) -> str:
    """Imports files, each a name and its content."""
    assert person.id
    store, drafts = house.part(memories), []
    for name, content in files:
        drafts += await asyncio.to_thread(importing.read_file, name, content, person.id, house.now())
    added = await store.add_all(drafts)
    outcome = f"Imported {added:,} of {count(len(drafts), 'item')}, private to {person.name}."
    if added < len(drafts):
        outcome += " I had the rest already."
    try:
        await store.fill_vectors()
    except ModelError as error:
        return f"{outcome} For now they are found by their words alone: {error}"
    return outcome


@capability.operation
async def would_forget(house: House, person: Person, text: str | None, numbers: list[int]) -> list[Record]:
    found = await matching(house, _audience(person), text) if text else []
    found += await _own(house, person, numbers)
    return [_record(house, m) for m in await doomed(house, _audience(person), found) if m.owner_id == person.id]


@capability.operation
async def erase(house: House, person: Person, numbers: list[int]) -> str:
    await erase_everywhere(house, _audience(person), await _own(house, person, numbers))
    return FORGOTTEN


@capability.operation
async def set_shared(house: House, person: Person, numbers: list[int], shared: bool) -> list[Record]:
    async with house.db.transaction():
        for memory in await _own(house, person, numbers):
            await house.part(memories).set_shared(memory.owner_id, memory.id, shared)
    return [_record(house, memory) for memory in await _own(house, person, numbers)]


@capability.on_export
async def everything(house: House, person: Person) -> list[Record]:
    rows = await house.db.all(f"SELECT {COLUMNS} FROM memories WHERE owner_id = ? ORDER BY id", person.id)
    return [_record(house, m) | {"corrected": m.superseded_by is not None} for m in map(memory_of, rows)]
