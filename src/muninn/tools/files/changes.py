"""Every change to a file: the old bytes are kept for a day, and the new ones are read back."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from hashlib import sha256

from muninn.errors import MuninnError
from muninn.paths import write_private
from muninn.toolbox import Call, Context, House, Receipt
from muninn.tools.files.workspace import Workspace

MIGRATIONS = [
    """CREATE TABLE file_versions (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        at REAL NOT NULL,
        name TEXT NOT NULL,
        data BLOB,  -- NULL when there was no such file
        successor TEXT NOT NULL  -- a digest of what replaced it, so that an undo never discards later work
    )"""
]


def _locks(_house: House) -> defaultdict[int, asyncio.Lock]:
    return defaultdict(asyncio.Lock)


def lock_of(ctx: Context) -> asyncio.Lock:
    """Held for each change to the speaker's workspace."""
    return ctx.house.part(_locks)[ctx.person_id]


def digest(data: bytes | None) -> str:
    return "" if data is None else sha256(data).hexdigest()


async def change(ctx: Context, name: str, revise: Callable[[bytes | None], bytes | None], done: str) -> Receipt:
    """`revise` turns the old content into the new; None is no file. `done` is the receipt's text."""
    space = Workspace(ctx.house, ctx.person_id)
    async with lock_of(ctx):
        old = await asyncio.to_thread(space.read, name)
        if (new := await asyncio.to_thread(revise, old)) == old:
            return Receipt(f"I already have {name} just like that.", subject={"name": name})
        if new is not None:
            await asyncio.to_thread(space.check_room, name, len(new))
        version = await ctx.db.insert(
            "file_versions", person_id=ctx.person_id, at=ctx.house.now(), name=name, data=old, successor=digest(new)
        )
        confirmed = await asyncio.to_thread(_put, space, name, new)
    text = done if confirmed else f"I changed {name}, but it reads back differently. Please check it."
    undo = Call("files_restore", {"version": version})
    return Receipt(text, changed=True, confirmed=confirmed, undo=undo, subject={"name": name})


def _put(space: Workspace, name: str, data: bytes | None) -> bool:
    try:
        if data is None:
            space.path(name).unlink()
        else:
            write_private(space.path(name), data)
    except OSError as error:
        raise MuninnError(f"I could not change {name} ({error.strerror}). It is as it was.") from None
    return space.read(name) == data
