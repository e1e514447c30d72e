"""What a room sees while a turn runs: typing, status emoji, and the reply as it grows."""

import asyncio
from contextlib import suppress
from time import monotonic

from muninn.errors import MuninnError
from muninn.messages import IncomingMessage
from muninn.ports import Listener
from muninn.services.matrix_api import Json, Refused, path
from muninn.services.matrix_rooms import Room
from muninn.transports.matrix.content import relation, replacing, reply_type, split, text_content
from muninn.transports.matrix.outgoing import Outgoing
from muninn.transports.matrix.records import Purpose

DRAFT = "draft"
TICK_SECONDS = 0.4
"""A turn that is over sooner shows nothing, and spends none of the server's rate limit."""
DRAFT_SECONDS = 2.0
TYPING_SECONDS = 20


class Progress(Listener):
    """Shows the turn of one message, from `async with` to its end."""

    def __init__(self, out: Outgoing, room: Room, message: IncomingMessage, reply_to: str) -> None:
        self._out = out
        self._room = room
        self._cause = message.id
        self._msgtype = reply_type(message)
        self._relation = relation(message.address.thread, reply_to)
        self._text = ""
        self._emoji: list[str] = []
        self._over = asyncio.Event()
        self._typing_until = 0.0

    def text(self, chunk: str) -> None:
        self._text += chunk

    def status(self, emoji: str, label: str) -> None:
        if emoji not in self._emoji:
            self._emoji.append(emoji)

    async def __aenter__(self) -> "Progress":
        self._showing = asyncio.create_task(self._show())
        return self

    async def __aexit__(self, failure: type[BaseException] | None, *_details: object) -> None:
        self._over.set()
        if failure:
            self._showing.cancel()
        await asyncio.gather(self._showing, return_exceptions=True)

    async def draft(self) -> str | None:
        """The event that holds the unfinished reply, from this run or one that crashed."""
        return await self._place_draft("…") if DRAFT in await self._out.records.traces(self._cause) else None

    async def tidy(self) -> None:
        for emoji in set(await self._out.records.traces(self._cause)) - {DRAFT}:
            with suppress(Refused):
                await self._out.rooms.redact(self._room.id, await self._react(emoji))
        if self._typing_until:
            with suppress(MuninnError):
                await self._type(False)

    async def _show(self) -> None:
        reacted, shown, pause, due = 0, "", DRAFT_SECONDS, monotonic() + DRAFT_SECONDS
        while not await self._ends_within(TICK_SECONDS):
            if monotonic() > self._typing_until:
                self._typing_until = monotonic() + TYPING_SECONDS
                await self._type(True)
            for emoji in self._emoji[reacted:]:
                await self._out.records.add_trace(self._cause, emoji)
                await self._react(emoji)
                reacted += 1
            if monotonic() > due and (so_far := "".join(split(self._text)[:1])) != shown:
                if await self._out.rooms.get(self._room.id) != self._room:  # it was written for another audience
                    return
                await self._update_draft(so_far, first=not shown)
                shown, pause = so_far, min(pause * 1.5, 10)
                due = monotonic() + pause

    async def _ends_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._over.wait(), seconds)
        return self._over.is_set()

    async def _type(self, typing: bool) -> None:
        rooms, notice = self._out.rooms, {"typing": typing, "timeout": (TYPING_SECONDS + 10) * 1000}
        await rooms.server.put(path("rooms", self._room.id, "typing", rooms.user), notice)

    async def _react(self, emoji: str) -> str:
        content = {"m.relates_to": {"rel_type": "m.annotation", "event_id": self._cause, "key": emoji}}
        return await self._once(emoji, content, "m.reaction")

    async def _place_draft(self, text: str) -> str:
        return await self._once(DRAFT, text_content(text, self._msgtype) | self._relation, "m.room.message")

    async def _update_draft(self, text: str, first: bool) -> None:
        await self._out.records.add_trace(self._cause, DRAFT)
        draft = await self._place_draft(f"{text} …")
        if not first:
            edit = replacing(draft, text_content(f"{text} …", self._msgtype))
            await self._out.rooms.send(self._room, f"{self._cause}/{DRAFT}/{len(text)}", edit)

    async def _once(self, trace: str, content: Json, kind: str) -> str:
        key, records = f"{self._cause}/{trace}", self._out.records
        if not (event := await records.sent_as(key, self._room.id)):
            event = await self._out.rooms.send(self._room, key, content, kind)
            await records.note_sent(key, self._room.id, event, Purpose())
        return event
