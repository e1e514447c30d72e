"""What happens to each thing that a satellite hears."""

import asyncio
import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum

from muninn.conversation import wording
from muninn.conversation.turn import context_for
from muninn.household.credentials import Identity
from muninn.messages import Address, IncomingMessage, Reply, new_id
from muninn.models.speech import Heard
from muninn.toolbox import House
from muninn.tools.transcribe.ears import hear_request
from muninn.transports.voice import addressed, ambient
from muninn.transports.voice.base import VoiceSettings
from muninn.transports.voice.echoes import Echoes, time_to_say
from muninn.transports.voice.hearing import as_request, samples_of
from muninn.transports.voice.replies import Satellites, address_of
from muninn.transports.voice.speakable import Narrator
from muninn.transports.voice.speakers import Speaker, Speakers

FEW_WORDS = 3  # too few to know a voice by
_STOP_LISTENING = re.compile(r"(?i)(?:stop|quit) listening(?: now| to (?:me|us))?|(?:don'?t|do not) listen")
_START_LISTENING = re.compile(r"(?i)(?:start|resume) listening(?: again)?")


@dataclass(frozen=True)
class Utterance:
    audio: bytes | None = None
    text: str = ""
    label: str | None = None
    confidence: float = 1.0
    woken: bool | None = None
    """A wake word or a button came first. Left out, that is assumed unless the device is in ambient mode."""
    id: str | None = None


class Dropped(StrEnum):
    """Why an utterance was let go. Nothing of it is stored or logged."""

    SILENCE = "silence"
    NOT_LISTENING = "not_listening"
    NOT_ADDRESSED = "not_addressed"
    HEARD_ELSEWHERE = "heard_elsewhere"


@dataclass(frozen=True)
class _Exchange:
    speaker: Speaker
    asked: bool
    open_until: datetime


class Receiver:
    def __init__(self, house: House) -> None:
        self._house = house
        self._latest: dict[Address, _Exchange] = {}
        house.part(Satellites)

    async def hear(self, caller: Identity, utterance: Utterance) -> IncomingMessage | Dropped:
        """The message for Muninn in an utterance, if there is one."""
        house, at, address = self._house, self._house.now(), address_of(caller)
        mode = await ambient.mode_of(house, caller.device)
        overheard = mode is not ambient.Mode.OFF if utterance.woken is None else not utterance.woken
        if overheard and mode is not ambient.Mode.ON:
            return Dropped.NOT_LISTENING
        heard, speaker = await self._understand(caller, utterance)
        if not re.search(r"\w", text := heard.text):
            return Dropped.SILENCE
        if overheard and await ambient.mode_of(house, caller.device) is not ambient.Mode.ON:  # paused meanwhile
            return Dropped.NOT_LISTENING
        request, named = addressed.without_name(text)
        carried_on = self._carried_on(address, request, at)
        if carried_on and utterance.audio and speaker.person_id is None and len(request.split()) <= FEW_WORDS:
            speaker = carried_on.speaker
        message = _message(caller, request or text, speaker, utterance.id)
        if not _STOP_LISTENING.fullmatch(wording.bare(request)):
            if overheard and house.part(Echoes).is_own_voice(text, at):
                return Dropped.NOT_ADDRESSED
            goes_on = carried_on and carried_on.speaker == speaker
            if overheard and not (named or goes_on or await self._needs_no_name(message)):
                return Dropped.NOT_ADDRESSED
            # Mended only now, so that talk never becomes an order. An answer is taken as it was heard.
            is_answer = carried_on and carried_on.asked
            if request and not is_answer and not _START_LISTENING.fullmatch(wording.bare(request)):
                message = replace(message, text=await as_request(house, message, heard))
            if not house.part(Echoes).is_first(message.text, address, speaker.person_id, at):
                return Dropped.HEARD_ELSEWHERE
        house.part(Speakers).meet(speaker)
        return message

    async def answer(self, caller: Identity, message: IncomingMessage, narrator: Narrator) -> Reply:
        """The reply, whose text is what was said aloud."""
        house = self._house
        reply = await self._without_a_turn(caller, message.text) or await house.turns.answer(message, narrator)
        assert reply
        text = narrator.finish(reply)
        house.part(Echoes).note_said(text)
        window = time_to_say(text) + timedelta(seconds=house.config[VoiceSettings].follow_up_seconds)
        asked = reply.awaits_answer or text.endswith("?")
        speaker = Speaker(message.person_id, message.device_role, message.sender)
        self._latest[message.address] = _Exchange(speaker, asked, house.now() + window)
        return replace(reply, text=text, awaits_answer=asked)

    def _carried_on(self, address: Address, request: str, at: datetime) -> _Exchange | None:
        latest = self._latest.get(address)
        return latest if latest and at <= latest.open_until and addressed.follows_up(request, latest.asked) else None

    async def _needs_no_name(self, message: IncomingMessage) -> bool:
        required = self._house.config[VoiceSettings].name_required
        return not required and await addressed.is_request(await context_for(self._house, message))

    async def _understand(self, caller: Identity, utterance: Utterance) -> tuple[Heard, Speaker]:
        house, speakers = self._house, self._house.part(Speakers)
        if utterance.audio is None:
            return Heard([utterance.text]), await speakers.by_label(caller, utterance.label, utterance.confidence)
        samples = await samples_of(house, utterance.audio)
        return await asyncio.gather(hear_request(house, samples), speakers.by_voice(caller, samples))

    async def _without_a_turn(self, caller: Identity, text: str) -> Reply | None:
        if addressed.without_name(text) == ("", True):
            return Reply("Yes?", "reflex")
        text, device = wording.bare(text), caller.device
        has_ambient = await ambient.mode_of(self._house, device) is not ambient.Mode.OFF
        if _STOP_LISTENING.fullmatch(text) and device:
            await ambient.pause(self._house, device)
            return Reply("I have stopped listening." if has_ambient else "Here I listen only when called.", "reflex")
        if _START_LISTENING.fullmatch(text) and has_ambient:
            await ambient.resume(self._house, device)
            return Reply("I am listening again.", "reflex")
        return None


def _message(caller: Identity, text: str, speaker: Speaker, utterance_id: str | None) -> IncomingMessage:
    """A room is a shared audience, and a voice signs nobody in."""
    address = address_of(caller)
    return caller.message(
        text,
        address,
        id=f"voice:{address.place}:{utterance_id or new_id()}",
        person_id=speaker.person_id,
        device_role=speaker.role,
        sender=speaker.handle,
        confidence=speaker.confidence,
        shared=True,
        signed_in=False,
        spoken=True,
    )
