"""The voice receiver, and setting voice up."""

from base64 import b64encode
from collections.abc import AsyncIterator
from datetime import timedelta
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import Base64Bytes, BaseModel, Field

from muninn.errors import MuninnError
from muninn.household.credentials import Identity
from muninn.messages import IncomingMessage
from muninn.ports import Listener
from muninn.toolbox import House
from muninn.transports.voice import ambient, enrolment, open_house, replies
from muninn.transports.voice.hearing import samples_of, words_of
from muninn.transports.voice.receiver import Dropped, Receiver, Utterance
from muninn.transports.voice.speakable import Narrator
from muninn.transports.web.auth import Admin, Caller, Home, Resident, identity_of
from muninn.transports.web.chat_api import Shown, unprompted
from muninn.transports.web.shapes import Record, Setting, Short
from muninn.transports.web.streaming import Event, JsonLines, json_lines, turn_events

router = APIRouter(prefix="/api", tags=["voice"])

REFUSALS_LOGGED_EVERY = timedelta(minutes=1)
Delivery = Literal["audio", "text", "player"]


async def _satellite(request: Request, house: Home) -> Identity:
    if caller := await identity_of(request):
        return caller
    if not await house.audit.events(kind="unregistered_device", since=house.now() - REFUSALS_LOGGED_EVERY, limit=1):
        await house.audit.record("unregistered_device", detail="voice")
    cure = "This device is not registered. Add it with `muninn devices add`, and give it a token."
    raise HTTPException(401, cure, {"WWW-Authenticate": "Bearer"})


Satellite = Annotated[Identity, Depends(_satellite)]


@router.post("/voice", response_class=JsonLines)
async def hear_audio(
    request: Request,
    house: Home,
    caller: Satellite,
    woken: bool | None = None,
    reply: Delivery = "audio",
    id: Short | None = None,
) -> JsonLines:
    """The body is a recording. Lines of JSON come back: `heard`, a `say` for each sentence, then `reply`; or `dropped`."""
    return await _receive(house, caller, Utterance(await request.body(), woken=woken, id=id), reply)


class Words(BaseModel):
    text: str = Field(max_length=2000)
    speaker: str | None = Field(None, max_length=100)
    """The satellite's label for the voice."""
    confidence: float = Field(0, ge=0, le=1)
    woken: bool | None = None
    reply: Delivery = "audio"
    id: Short | None = None


@router.post("/voice/text", response_class=JsonLines)
async def hear_text(house: Home, caller: Satellite, words: Words) -> JsonLines:
    """For a satellite that does its own speech recognition."""
    utterance = Utterance(None, words.text, words.speaker, words.confidence, words.woken, words.id)
    return await _receive(house, caller, utterance, words.reply)


async def _receive(house: House, caller: Identity, utterance: Utterance, delivery: Delivery) -> JsonLines:
    heard = await house.part(Receiver).hear(caller, utterance)

    async def events() -> AsyncIterator[Event]:
        if isinstance(heard, Dropped):
            yield {"dropped": heard}
            return
        person = await house.people.get(heard.person_id)
        yield {"heard": heard.text, "speaker": person.name if person else None, "room": heard.room}
        async for event in turn_events(lambda listener: _answer(house, caller, heard, delivery, listener)):
            if "text" in event:
                yield await replies.voiced(house, event["text"]) if delivery == "audio" else {"say": event["text"]}
            else:
                yield event

    return json_lines(events())


async def _answer(
    house: House, caller: Identity, message: IncomingMessage, delivery: Delivery, listener: Listener
) -> Event:
    reply = await house.part(Receiver).answer(caller, message, Narrator(listener.text))
    result = {key: reply.as_json()[key] for key in ("reply", "lane", "calls", "awaits_answer")}
    if delivery == "player" and reply.text:
        try:
            await replies.play(house, message.address.thread, reply.text)
        except MuninnError as error:
            result["trouble"] = str(error)
    return result | {"ambient": await ambient.mode_of(house, caller.device)}


@router.post("/voice/dictation")
async def dictation(request: Request, house: Home, _caller: Caller) -> Record:
    """The words of the recording in the body. Nothing is done or kept."""
    return {"text": await words_of(house, await samples_of(house, await request.body()))}


@router.get("/voice/notices", response_class=JsonLines)
async def notices(request: Request, house: Home, caller: Caller) -> JsonLines:
    """Timers and reminders that were set at this satellite, as endless lines of `id`, `say` and `audio`."""
    return json_lines(unprompted(request, house, caller, house.part(replies.Satellites), replies.address_of(caller)))


@router.post("/voice/notices/shown")
async def played(house: Home, caller: Caller, notice: Shown) -> None:
    """Confirm that a notice has begun to play."""
    house.part(replies.Satellites).confirm(replies.address_of(caller), notice.id)


@router.get("/voice/listening")
async def listening(house: Home, caller: Caller) -> Record:
    """This device's ambient mode: `off`, `on` or `paused`."""
    return {"ambient": await ambient.mode_of(house, caller.device)}


@router.post("/voice/listening")
async def listen_again(house: Home, caller: Caller) -> None:
    """Go on after "stop listening"."""
    await ambient.resume(house, caller.device)


class Recordings(BaseModel):
    recordings: list[Base64Bytes] = Field(max_length=enrolment.MOST_RECORDINGS)


@router.get("/me/voice")
async def own_voice(house: Home, who: Resident) -> Record:
    """Whether your voice is enrolled."""
    return {"enrolled": who.id in await enrolment.enrolled(house)}


@router.put("/me/voice")
async def enrol(house: Home, who: Resident, body: Recordings) -> Record:
    """Enrol your voice from a few sentences. The recordings are not kept."""
    return await enrolment.enrol(house, who, [b64encode(each).decode() for each in body.recordings])


@router.delete("/me/voice")
async def forget_voice(house: Home, who: Resident) -> Record:
    """Forget your voice."""
    return dict(await enrolment.forget(house, who))


class AmbientChange(BaseModel):
    name: Short
    on: bool


@router.get("/satellites")
async def satellites(house: Home, admin: Admin) -> list[Record]:
    """Every shared device, with its ambient mode."""
    return await ambient.satellites(house, admin)


@router.put("/satellites")
async def set_ambient(house: Home, admin: Admin, change: AmbientChange) -> Record:
    """Turn a device's ambient mode on or off."""
    return await ambient.set_ambient(house, admin, change.name, change.on)


@router.get("/open-house")
async def open_house_state(house: Home, who: Resident) -> Record:
    """Until when unknown voices count as guests. For adults."""
    return dict(await open_house.open_house(house, who))


@router.put("/open-house")
async def hold_open_house(house: Home, who: Resident, length: Setting = None) -> Record:
    """`length` is such as "4 hours", or "off". For adults."""
    return dict(await open_house.open_house(house, who, length or ""))
