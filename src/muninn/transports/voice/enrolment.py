"""Teaching Muninn a voice. Only embeddings are kept, never the audio."""

from base64 import b64decode
from typing import Any

import numpy as np

from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.models.speech import identify
from muninn.ops.rights import announce, self_or_other
from muninn.toolbox import House
from muninn.tools.transcribe import speech
from muninn.transports.voice.base import feature
from muninn.transports.voice.hearing import samples_of

FEWEST_RECORDINGS, MOST_RECORDINGS = 3, 10


async def enrolled(house: House) -> dict[int, np.ndarray]:
    rows = await house.db.all("SELECT * FROM voiceprints WHERE model = ?", house.part(speech).speaker_model)
    return {row["person_id"]: np.frombuffer(row["embedding"], np.float32) for row in rows}


@feature.operation
async def enrol(house: House, person: Person, recordings: list[str], name: str | None = None) -> dict[str, Any]:
    """Each recording is one sentence, in base64. They replace any earlier ones."""
    speaker = await self_or_other(house, person, name, "enrol a voice")
    if not FEWEST_RECORDINGS <= len(recordings) <= MOST_RECORDINGS:
        raise MuninnError(f"Give me {FEWEST_RECORDINGS} to {MOST_RECORDINGS} recordings, with a sentence in each.")
    prints = [await _print_of(house, b64decode(each), number) for number, each in enumerate(recordings, 1)]
    others = {owner: theirs for owner, theirs in (await enrolled(house)).items() if owner != speaker.id}
    voiceprint = np.asarray(np.mean(prints, axis=0), np.float32)
    if identify(voiceprint, others)[0] is not None:
        raise MuninnError("I cannot tell that voice from one that is already enrolled. Record it somewhere quieter.")
    async with house.db.transaction():
        model = house.part(speech).speaker_model
        await house.db.execute("REPLACE INTO voiceprints VALUES (?, ?, ?)", speaker.id, model, voiceprint.tobytes())
        await house.audit.record("voice_enrolled", actor_id=person.id, subject_id=speaker.id)
        await announce(house, person, speaker, "enrolled a voice as yours")
    return {"name": speaker.name, "sentences": len(prints)}


async def _print_of(house: House, recording: bytes, number: int) -> np.ndarray:
    try:
        samples = await samples_of(house, recording)
    except MuninnError as error:
        raise MuninnError(f"Recording {number}: {error}") from None
    if not (voiceprint := await house.part(speech).voiceprint(samples)).any():
        raise MuninnError(f"Recording {number} has too little speech. Say a whole sentence, near the microphone.")
    return voiceprint


@feature.operation
async def forget(house: House, person: Person, name: str | None = None) -> dict[str, str]:
    speaker = await self_or_other(house, person, name, "forget a voice")
    async with house.db.transaction():
        if await house.db.execute("DELETE FROM voiceprints WHERE person_id = ? RETURNING 1", speaker.id):
            await house.audit.record("voice_forgotten", actor_id=person.id, subject_id=speaker.id)
    await house.db.purge_log()
    return {"name": speaker.name}


@feature.on_export
async def export(house: House, person: Person) -> dict[str, Any]:
    voiceprint = (await enrolled(house)).get(person.id or 0)
    return {"voiceprint": None if voiceprint is None else voiceprint.tolist()}
