"""Getting words into a room: replies, and the outbox's timers and reminders."""

import logging
from base64 import b64encode
from typing import Any

from muninn.errors import MuninnError
from muninn.household.credentials import Identity
from muninn.messages import Address, OutgoingMessage, Reply
from muninn.toolbox import Context, House
from muninn.tools.speak import is_quiet, speak_in
from muninn.tools.transcribe import speech
from muninn.transports.readers import Readers
from muninn.transports.voice.base import feature
from muninn.transports.voice.echoes import Echoes
from muninn.transports.voice.speakable import sentences

log = logging.getLogger(__name__)

NAME = "voice"


def address_of(caller: Identity) -> Address:
    """Its thread is the room."""
    if device := caller.device:
        return Address(NAME, f"device:{device.id}", device.room or "")
    return Address(NAME, f"person:{caller.person.id}")


async def voiced(house: House, text: str) -> dict[str, Any]:
    """The words with their sound. If speech fails the words still arrive, since something may have been done."""
    try:
        return {"say": text, "audio": b64encode(await house.part(speech).synthesise(text)).decode()}
    except MuninnError as error:
        return {"say": text, "trouble": str(error)}


class Satellites(Readers):
    """The outbox's way to a room: the satellite itself if it is connected, or else the room's player."""

    def __init__(self, house: House) -> None:
        super().__init__()
        self._house = house
        house.outbox.transports[NAME] = self

    async def deliver(self, message: OutgoingMessage, address: Address) -> bool:
        house, text = self._house, " ".join(sentences(message.text))
        if not text or message.attachments or (is_quiet(house) and message.due is None):
            return False
        if self.present(address):
            event = {"id": message.id, **await voiced(house, text)}
            house.part(Echoes).note_said(text)
            if await self.show(address, event):
                return True
        try:
            await play(house, address.thread, text)
        except MuninnError as error:
            log.info("Nothing could be said in the room: %s", error)
            return False
        return True

    async def is_shared(self, _address: Address, _person_id: int | None) -> bool:
        return True

    async def own_addresses(self, _person_id: int) -> list[Address]:
        return []


async def play(house: House, room: str, text: str) -> None:
    if not room:
        raise MuninnError("This device is in no room, so it has no player. Give it one under Devices.")
    house.part(Echoes).note_said(text)
    await speak_in(house, room, text)


@feature.worker
async def join_outbox(house: House) -> None:
    house.part(Satellites)


@feature.notes
async def be_brief(ctx: Context) -> list[str]:
    return ["Answer in one or two short sentences."] if ctx.message.spoken else []


@feature.after_turn
async def expect_announcements(ctx: Context, reply: Reply) -> None:
    for call in reply.calls:
        if call.tool.startswith("speak") and call.changed:
            ctx.house.part(Echoes).note_said(call.args["message"])
