"""Synthetic speech through the real speech models, to real Home Assistant and back."""

from base64 import b64decode, b64encode
from datetime import timedelta

import numpy as np
import pytest
from wyoming.asr import Transcript

from muninn.messages import Role
from muninn.models.speech import RATE, SpeechSettings
from muninn.tools.home.link import HomeSettings
from muninn.tools.speak.speakers import SpeakSettings
from muninn.transports.voice.hearing import samples_of, words_of
from tests.rigs.home_assistant import home_assistant  # noqa: F401
from tests.rigs.speaker_model import speaker_model
from tests.rigs.voices import encoded, in_noise, noise, spoken
from tests.support import ADA, KIT, NOW, OZ
from tests.transports.support import ENROLMENT, ask_wyoming, events_of

pytestmark = pytest.mark.voice

ROOMS = ["attic", "snug"]
ADAS_VOICE, STRANGERS_VOICE = "flite:slt", "flite:rms"


@pytest.fixture(autouse=True)
def one_whisper(house):
    house.config.save(SpeechSettings, second_whisper="off")


@pytest.fixture
async def snug(house, client):
    return await client(await house.devices.add("Snug", await house.rooms.save("Snug"), Role.ADULT))


@pytest.fixture
def home(house, home_assistant):  # noqa: F811
    house.config.save(HomeSettings, url=home_assistant.url, token=home_assistant.token)
    house.config.save(SpeakSettings, engine="tts.demo_tts")
    able = {"supported_features": ["media_player.MediaPlayerEntityFeature.PLAY_MEDIA"]}
    entities = [{"id": f"light.{room}", "name": f"{room} light", "area": room, "state": "off"} for room in ROOMS]
    entities += [{"id": f"media_player.{r}", "name": f"{r} speaker", "area": r, "attributes": able} for r in ROOMS]
    entities += [{"id": "lock.cellar", "name": "cellar door", "state": "locked"}]
    areas = [{"id": room, "name": room.title()} for room in ROOMS]
    home_assistant.load({"entities": entities, "areas": areas}, now=NOW)
    yield home_assistant
    home_assistant.load({"entities": []}, now=NOW)


async def say_to(web, text, voice=STRANGERS_VOICE, **options):
    return events_of(await web.post("/api/voice", content=encoded(in_noise(spoken(text, voice), 25)), params=options))


def lit(home):
    return [room for room in ROOMS if home.state(f"light.{room}") == "on"]


def spoken_in(home):
    return [room for room in ROOMS if "tts" in home.attributes(f"media_player.{room}").get("media_content_id", "")]


async def enrol(web, voice):
    recordings = [b64encode(encoded(spoken(sentence, voice))).decode() for sentence in ENROLMENT]
    return await web.put("/api/me/voice", json={"recordings": recordings})


@pytest.mark.home
async def test_audio_in_changes_its_room_and_audio_comes_out(house, snug, home, clock):
    answer = await say_to(snug, "Turn on the lights.")
    assert (lit(home), answer["lane"]) == (["snug"], "reflex"), (answer["heard"], answer["reply"])
    assert "light" in (await words_of(house, await samples_of(house, b64decode(answer["audio"])))).lower()
    await say_to(snug, "Set a timer for five minutes.", reply="text")
    assert spoken_in(home) == []
    clock.time += timedelta(minutes=5)
    for _step in ("alarm", "outbox"):
        await house.jobs.run_due()
    assert spoken_in(home) == ["snug"]


@pytest.mark.home
async def test_a_reply_can_play_in_the_room_and_wyoming_finds_the_room(snug, home, wyoming_port):
    answer = events_of(await snug.post("/api/voice/text", json={"text": "what is 6 times 7", "reply": "player"}))
    assert spoken_in(home) == ["snug"] and "audio" not in answer
    await ask_wyoming(wyoming_port, Transcript("turn on the lights", {"satellite_id": "media_player.attic"}).event())
    assert lit(home) == ["attic"]


@pytest.mark.home
async def test_an_enrolled_voice_is_known_but_cannot_unlock(house, client, snug, home, knows_voices, inbox):
    ada = await client(ADA)
    (await enrol(ada, ADAS_VOICE)).raise_for_status()
    assert "already enrolled" in (await enrol(await client(KIT), ADAS_VOICE)).text
    stranger = await say_to(snug, "Could you turn on the lights in here, please?", reply="text")
    assert stranger["speaker"] is None and lit(home) == []
    answer = await say_to(snug, "Could you unlock the cellar door for me, please?", ADAS_VOICE, reply="text")
    assert answer["speaker"] == "Ada" and "your own device" in answer["reply"]
    await say_to(snug, "Yes, go ahead and do it, please.", ADAS_VOICE, reply="text")
    assert home.state("lock.cellar") == "locked"
    await ada.delete("/api/me/voice")
    assert await house.db.all("SELECT * FROM voiceprints") == []


async def test_any_format_is_heard_and_bad_audio_does_nothing(house, client, snug, knows_voices):
    samples = spoken("What is six times seven?")
    for recording in (encoded(samples, "webm", "libopus", 48000, "stereo"), encoded(samples, "mp3", "mp3", 22050)):
        assert "42" in events_of(await snug.post("/api/voice?reply=text", content=recording))["reply"]
    silence = encoded(np.zeros(2 * RATE))
    for recording in (silence, encoded(noise(2 * RATE) / 10)):
        assert events_of(await snug.post("/api/voice", content=recording)) == {"dropped": "silence"}
    for recording, cause in (
        (b"", "empty"),
        (b"RIFF junk" * 9, "damaged"),
        (encoded(np.zeros(31 * RATE)), "30 seconds"),
    ):
        response = await snug.post("/api/voice", content=recording)
        assert response.status_code == 400 and cause in response.text
    response = await (await client(OZ)).put("/api/me/voice", json={"recordings": [b64encode(silence).decode()] * 3})
    assert "Recording 1 has too little speech" in response.text


def test_the_commands(muninn, tmp_path):
    muninn.env["MUNINN_SPEECH__SPEAKER_MODEL"] = str(speaker_model())
    files = [tmp_path / f"{number}.wav" for number in range(3)]
    for file, sentence in zip(files, ENROLMENT, strict=True):
        file.write_bytes(encoded(spoken(sentence, ADAS_VOICE)))
    assert muninn.json("voice", "enrol", "Oz", *files) == [{"name": "Oz", "sentences": 3}]
    assert "no device called Attic" in muninn.run("voice", "ambient", "Attic", "on").stderr
    assert muninn.json("voice", "open-house", "4 hours")[0]["until"]
