"""Who is speaking at a satellite, and so with whose rights."""

from collections import deque
from dataclasses import dataclass, field
from datetime import datetime

import numpy as np

from muninn.household.credentials import Identity
from muninn.household.strangers import WAITS_FOR_AN_ADMIN
from muninn.messages import Handle, Role, new_id
from muninn.models.speech import identify
from muninn.toolbox import House
from muninn.tools.transcribe import speech
from muninn.transports.voice.base import VoiceSettings
from muninn.transports.voice.enrolment import enrolled
from muninn.transports.voice.open_house import open_until

MOST_VISITORS = 20


@dataclass(frozen=True)
class Speaker:
    person_id: int | None = None
    role: Role = Role.UNKNOWN
    """Applies when there is no person."""
    handle: Handle | None = None
    confidence: float = field(default=1.0, compare=False)
    new_print: np.ndarray | None = field(default=None, compare=False, repr=False)
    """Of a voice that has not been heard before."""


class Speakers:
    def __init__(self, house: House) -> None:
        self._house = house
        self._visitors: deque[tuple[Handle, np.ndarray, datetime]] = deque(maxlen=MOST_VISITORS)

    async def by_label(self, caller: Identity, label: str | None, confidence: float) -> Speaker:
        """Only a shared device may name a speaker. Anyone else's token speaks as its owner."""
        if label is None or not caller.shared:
            return Speaker(caller.person.id, caller.person.role)
        sure = confidence >= self._house.config[VoiceSettings].least_confidence and label.lower() not in ("", "unknown")
        return await self._by_handle(Handle("voice", label) if sure else None, confidence)

    async def by_voice(self, caller: Identity, samples: np.ndarray) -> Speaker:
        """Until somebody enrols, voices are not told apart, and everyone has the device's role."""
        if not caller.shared or not (members := await enrolled(self._house)):
            return Speaker(caller.person.id, caller.person.role)
        if not (voiceprint := await self._house.part(speech).voiceprint(samples)).any():
            # Too short to tell a member from a stranger.
            return Speaker(role=Role.GUEST if caller.person.role.covers(Role.GUEST) else Role.UNKNOWN, confidence=0)
        person_id, confidence = identify(voiceprint, members)
        if person_id is not None:
            return Speaker(person_id, confidence=confidence)
        while self._visitors and self._house.now() - self._visitors[0][2] > WAITS_FOR_AN_ADMIN:
            self._visitors.popleft()
        number, confidence = identify(voiceprint, {n: each[1] for n, each in enumerate(self._visitors)})
        if number is not None:
            return await self._by_handle(self._visitors[number][0], confidence)
        # Each unknown voice has its own handle, so that letting one in does not let in the rest.
        return await self._by_handle(Handle("voice", f"visitor-{new_id()[:12]}"), confidence, voiceprint)

    def meet(self, speaker: Speaker) -> None:
        """Keeps, in memory only, the voice of a stranger who has spoken to Muninn."""
        if speaker.handle and speaker.new_print is not None:
            self._visitors.append((speaker.handle, speaker.new_print, self._house.now()))

    async def _by_handle(self, handle: Handle | None, confidence: float, new: np.ndarray | None = None) -> Speaker:
        if handle and (person := await self._house.people.with_handle(handle)):
            return Speaker(person.id, confidence=confidence)
        if await open_until(self._house):
            return Speaker(role=Role.GUEST, confidence=confidence)
        return Speaker(handle=handle, confidence=confidence, new_print=new)
