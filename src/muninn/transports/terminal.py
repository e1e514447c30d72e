"""The terminal's side of the core: its messages, and the chats that are open to take reminders."""

import asyncio
import mimetypes
import re
import shutil
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import Base64Bytes, BaseModel

from muninn.household.people import Person
from muninn.messages import Address, Attachment, IncomingMessage, OutgoingMessage
from muninn.paths import write_private
from muninn.ports import Listener
from muninn.toolbox import Feature, House
from muninn.transports.readers import Readers

NAME = "terminal"
LONGEST_NAME = 55  # even at four bytes a character, a file system takes it

feature = Feature(NAME)


class File(BaseModel):
    name: str
    data: Base64Bytes

    def attachment(self) -> Attachment:
        return Attachment(self.name, mimetypes.guess_type(self.name)[0] or "application/octet-stream", self.data)


class Question(BaseModel):
    text: str
    room: str | None = None
    shared: bool = False
    fresh: bool = False
    at: datetime | None = None
    attachments: list[File] = []


async def answer(
    house: House, person: Person, question: Question, listener: Listener | None = None
) -> dict[str, Any] | None:
    address = Address(NAME, "shared" if question.shared else "own")
    said: dict[str, Any] = dict(question) | {"attachments": tuple(file.attachment() for file in question.attachments)}
    message = IncomingMessage(address=address, person_id=person.id, signed_in=not question.shared, **said)
    reply = await house.turns.answer(message, listener)
    if reply is None:
        return None
    return reply.as_json() | {"files": [_saved(house, person.id, message.id, file) for file in reply.attachments]}


def _downloads(house: House, person_id: int | None) -> Path:
    return house.config.home / "downloads" / str(person_id)


def _saved(house: House, person_id: int | None, message_id: str, attachment: Attachment) -> str:
    """A terminal cannot show a file, so it is told where to find it."""
    name = re.sub(r"[^\w.]", "-", f"{message_id[-8:]}-{attachment.name[-LONGEST_NAME:]}")
    write_private(path := _downloads(house, person_id) / name, attachment.data)
    return str(path)


@feature.on_erase
async def erase_downloads(house: House, person_id: int) -> None:
    if (folder := _downloads(house, person_id)).exists():
        await asyncio.to_thread(shutil.rmtree, folder)


@feature.operation
async def ask(house: House, person: Person, **question: Any) -> dict[str, Any] | None:
    return await answer(house, person, Question(**question))


class OpenChats(Readers):
    def __init__(self, house: House) -> None:
        super().__init__()
        self._house = house
        house.outbox.transports[NAME] = self

    async def deliver(self, message: OutgoingMessage, _address: Address) -> bool:
        if not self.present(message.person_id):
            return False
        files = [_saved(self._house, message.person_id, message.id, file) for file in message.attachments]
        return await self.show(message.person_id, {"id": message.id, "reply": message.text, "files": files})

    async def is_shared(self, _address: Address, _person_id: int | None) -> bool:
        return False  # only a person's own chat takes deliveries

    async def own_addresses(self, _person_id: int) -> list[Address]:
        return [Address(NAME, "own")]


@feature.operation
async def shown(house: House, person: Person, message_id: str) -> None:
    house.part(OpenChats).confirm(person.id, message_id)
