"""Talking with Muninn: turns, their history and files, and unprompted messages."""

import asyncio
import mimetypes
import re
from collections.abc import AsyncIterator
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Query, Request, Response
from pydantic import Base64Bytes, BaseModel, Field

from muninn.errors import MuninnError
from muninn.household.credentials import Identity
from muninn.messages import MAX_MESSAGE_CHARACTERS, Address, Attachment
from muninn.ports import Listener
from muninn.toolbox import House
from muninn.transports.readers import Readers
from muninn.transports.web import transcript
from muninn.transports.web.auth import Caller, Home, Resident, address_of, identity_of
from muninn.transports.web.pages import OpenPages
from muninn.transports.web.shapes import Id, Short
from muninn.transports.web.streaming import Event, JsonLines, json_lines, turn_events

router = APIRouter(prefix="/api", tags=["chat"])

MAX_FILES = 4
HEARTBEAT_SECONDS = 25
PICTURE_SIGNATURES = {
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG\r\n",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"(?s)RIFF.{4}WEBP",
}


class Upload(BaseModel):
    name: Short
    data: Base64Bytes

    def attachment(self) -> Attachment:
        for media_type, signature in PICTURE_SIGNATURES.items():
            if re.match(signature, self.data):
                return Attachment(self.name, media_type, self.data)
        return Attachment(self.name, mimetypes.guess_type(self.name)[0] or "application/octet-stream", self.data)


class Said(BaseModel):
    text: str = Field("", max_length=MAX_MESSAGE_CHARACTERS)
    files: list[Upload] = Field([], max_length=MAX_FILES)


@router.post("/chat", response_class=JsonLines)
async def chat(house: Home, caller: Caller, said: Said) -> JsonLines:
    """Say something. Lines of JSON come back: `text` and `status` as they happen, then the whole `entry`."""
    if not said.text.strip() and not said.files:
        raise MuninnError("That message is empty. Send some text or a file.")
    files = tuple(upload.attachment() for upload in said.files)
    message = caller.message(said.text.strip(), address_of(caller), attachments=files)

    async def turn(listener: Listener) -> Event:
        reply = await house.turns.answer(message, listener)
        assert reply
        return {"entry": transcript.exchange_entry(house, message, reply).model_dump(mode="json")}

    return json_lines(turn_events(turn))


@router.get("/history")
async def history(house: Home, who: Resident, before: Annotated[Id | None, Query()] = None) -> transcript.History:
    """Your latest exchanges and notices, oldest first."""
    assert who.id
    return await transcript.history(house, who.id, before)


@router.get("/files/{file_id}", response_class=Response)
async def file(house: Home, who: Resident, file_id: Short) -> Response:
    """A file from your history."""
    assert who.id
    if not (found := await transcript.kept_file(house, who.id, file_id)):
        raise HTTPException(404, "That file is no longer here.")
    # As a download it can be a picture or a sound, but never a page or a script of this site.
    harmless = found.media_type in PICTURE_SIGNATURES or found.media_type.startswith("audio/")
    return Response(
        found.data,
        media_type=found.media_type if harmless else "application/octet-stream",
        headers={"Content-Disposition": f"attachment; filename*=UTF-8''{quote(found.name, safe='')}"},
    )


@router.get("/notices", response_class=JsonLines)
async def notices(request: Request, house: Home, caller: Caller) -> JsonLines:
    """Reminders and other unprompted messages, as endless lines of JSON. Each comes again until it is confirmed."""
    return json_lines(unprompted(request, house, caller, house.part(OpenPages), address_of(caller)))


async def unprompted(
    request: Request, house: House, caller: Identity, readers: Readers, address: Address
) -> AsyncIterator[Event | None]:
    with readers.opened(address) as page:
        await house.outbox.person_arrived(caller.person.id)
        while True:
            try:
                event = await asyncio.wait_for(page.get(), HEARTBEAT_SECONDS)
            except TimeoutError:
                event = None
            if await identity_of(request) != caller:  # signed out, or changed, since this stream began
                return
            yield event


class Shown(BaseModel):
    id: Short


@router.post("/notices/shown")
async def shown(house: Home, caller: Caller, notice: Shown) -> None:
    """Confirm that a notice is on the screen."""
    house.part(OpenPages).confirm(address_of(caller), notice.id)
