"""A Wyoming `handle` service: Home Assistant sends the words, and speaks the answer."""

import asyncio
import socket
from contextlib import closing, suppress
from functools import partial
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from wyoming.asr import Transcript
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Attribution, Describe, HandleModel, HandleProgram, Info

from muninn.errors import MuninnError
from muninn.messages import Address, IncomingMessage, Role
from muninn.toolbox import House
from muninn.tools.home.link import is_connected, picture
from muninn.transports.voice.base import WyomingSettings
from muninn.transports.voice.echoes import Echoes
from muninn.transports.voice.replies import NAME
from muninn.transports.voice.speakable import Narrator

MOST_BYTES = 64_000
MOST_CONNECTIONS = 16
IDLE_SECONDS = 60
_ABOUT: dict[str, Any] = {
    "name": "Muninn",
    "attribution": Attribution("Muninn", ""),
    "installed": True,
    "description": "Muninn, the household assistant",
    "version": None,
}
INFO = Info(
    handle=[HandleProgram(**_ABOUT, models=[HandleModel(**_ABOUT, languages=["en"])], supports_home_control=True)]
)


class _Origin(BaseModel):
    conversation_id: str | None = Field(default=None, max_length=100)
    device_id: str | None = Field(default=None, max_length=100)
    satellite_id: str | None = Field(default=None, max_length=255)


class _Heard(BaseModel):
    text: str = Field(max_length=2000)
    context: _Origin | None = None


class _BoundedReader(asyncio.StreamReader):
    """The library reads whatever length an event announces."""

    async def readexactly(self, n: int) -> bytes:
        if n > MOST_BYTES:
            raise ValueError("the event is too long")
        return await super().readexactly(n)


async def serve_wyoming(house: House, listening: socket.socket) -> None:
    converse = partial(_converse, house, connections := set[asyncio.StreamWriter]())
    server = await asyncio.get_running_loop().create_server(
        lambda: asyncio.StreamReaderProtocol(_BoundedReader(MOST_BYTES), converse), sock=listening
    )
    try:
        await asyncio.Event().wait()
    finally:
        server.close()
        for writer in connections:
            writer.close()


async def _converse(
    house: House, connections: set[asyncio.StreamWriter], reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    connections.add(writer)
    try:
        with closing(writer), suppress(ConnectionError):
            while len(connections) <= MOST_CONNECTIONS and (event := await _next_event(reader)):
                if Describe.is_type(event.type):
                    await async_write_event(INFO.event(), writer)
                elif Transcript.is_type(event.type):
                    await async_write_event(await _handle(house, event), writer)
    finally:
        connections.remove(writer)


async def _next_event(reader: asyncio.StreamReader) -> Event | None:
    """None when the other side has gone, fallen silent, or does not speak Wyoming."""
    with suppress(TimeoutError, EOFError, KeyError, TypeError, AttributeError, RecursionError):
        return await asyncio.wait_for(async_read_event(reader), IDLE_SECONDS)
    return None


async def _handle(house: House, event: Event) -> Event:
    try:
        heard = _Heard.model_validate(event.data)
    except ValidationError:
        return NotHandled("I need the words as text, of at most 2,000 characters.").event()
    origin = heard.context or _Origin()
    room = await _room_of(house, origin.satellite_id)
    address = Address(NAME, f"wyoming:{origin.device_id or origin.conversation_id}", room or "")
    role = Role(house.config[WyomingSettings].role)
    message = IncomingMessage(heard.text, address, device_role=role, room=room, shared=True, spoken=True)
    if not (reply := await house.turns.answer(message)):
        return NotHandled("I did not hear anything.").event()
    house.part(Echoes).note_said(text := Narrator().finish(reply))
    return Handled(text, continue_conversation=reply.awaits_answer).event()


async def _room_of(house: House, satellite_id: str | None) -> str | None:
    """The satellite's area in Home Assistant."""
    if satellite_id and is_connected(house.config):
        with suppress(MuninnError):
            home = await picture(house)
            satellite = (home.entities | home.unexposed).get(satellite_id)
            return satellite.area.name if satellite and satellite.area else None
    return None
