import asyncio
import os
import re
import signal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.errors import MuninnError
from muninn.models.speech import RATE, Heard, SpeechSettings, activity, audio, identify
from muninn.models.speech import engines as engines_module
from muninn.tools.transcribe import speech
from tests.rigs import voices
from tests.rigs.speaker_model import speaker_model

SENTENCE = "Turn on the kitchen light."
FORMATS = [
    ("wav", "pcm_s16le", 8000, "mono"),
    ("wav", "pcm_s24le", 96000, "5.1"),
    ("ogg", "libopus", 48000, "stereo"),
    ("webm", "libopus", 48000, "mono"),
    ("mp3", "libmp3lame", 22050, "stereo"),
    ("ipod", "aac", 44100, "stereo"),
    ("flac", "flac", 32000, "mono"),
]


@pytest.fixture
def engines(house):
    house.config.save(SpeechSettings, second_whisper="off")
    return house.part(speech)


def words(text):
    return re.findall(r"\w+", text.lower())


@pytest.mark.voice
async def test_every_format_gives_the_same_words(engines):
    said = voices.spoken(SENTENCE)
    files = [voices.encoded(said, *each) for each in FORMATS]
    files += [voices.encoded(said, "webm", "libopus", 48000, live="1"), voices.encoded(said / 100)]
    assert [words(await engines.transcribe(await engines.decode(file))) for file in files] == [words(SENTENCE)] * 9


@pytest.mark.voice
async def test_it_understands_its_own_voice_and_a_long_recording(engines):
    voices.install()
    said = await engines.decode(await engines.synthesise("Dinner is ready, come down. The door is locked."))
    assert len({*words(await engines.transcribe(said))} & {"dinner", "ready", "come", "down", "door", "locked"}) >= 4
    long = np.concatenate([said, np.zeros(35 * RATE, np.float32), voices.spoken(SENTENCE)])
    assert re.fullmatch(r"(?i).{30,}kitchen light\W*", await engines.transcribe(long))


@pytest.mark.voice
async def test_clear_speech_is_read_only_once(engines):
    assert (await engines.hear(voices.spoken(SENTENCE), "Turn off the light.")).is_clear


@pytest.fixture
def two_whispers(house, engines, monkeypatch, tmp_path):
    """Each reads out its own folder's name. The second is downloaded once the event is set."""
    arrived = asyncio.Event()

    async def download(_find, size):
        if size == "small.en":
            await arrived.wait()
        (tmp_path / size).mkdir()
        return tmp_path / size

    async def run(function, first, *_, **__):
        return [first] if function is activity.passages else [first.name]

    house.config.save(SpeechSettings, second_whisper="small.en")
    monkeypatch.setattr(engines_module, "converted_folder", tmp_path.joinpath)
    monkeypatch.setattr(engines_module, "_in_own_process", download)
    monkeypatch.setattr(engines.child, "run", run)
    return arrived


async def test_the_second_whisper_is_never_waited_for_and_can_be_turned_off(house, engines, two_whispers):
    heard = await engines.hear(sound := np.zeros(RATE))
    assert (await engines.hear_again(heard)).readings == [await engines.transcribe(sound)] == ["base.en"]
    two_whispers.set()
    await asyncio.sleep(0.01)
    again = await engines.hear_again(heard)
    assert again.readings == ["small.en", "base.en"] and again.model.name == "small.en"
    assert await engines.transcribe(sound) == "small.en"
    assert (await engines.hear_again(Heard(["typed"]))).readings == ["typed"]
    house.config.save(SpeechSettings, second_whisper="off")
    assert await engines.hear_again(heard) is heard


async def test_silence_and_noise_have_no_words(engines):
    hum = np.sin(np.arange(2 * RATE) * 0.17).astype(np.float32) / 2
    for samples in (np.zeros(2 * RATE, np.float32), voices.noise(3 * RATE) / 5, hum, hum[:10], hum[:0]):
        assert await engines.transcribe(samples, "Muninn.") == ""


def test_joined_mp3s_are_read_to_the_end():
    sound = voices.noise(RATE) / 5
    parts = [
        voices.encoded(sound, "mp3", "mp3", *form) for form in ((44100, "mono"), (44100, "mono"), (22050, "stereo"))
    ]
    assert len(audio.decode(b"".join(parts))) / RATE == pytest.approx(3, abs=0.3)


def test_channels_in_opposite_phase_do_not_cancel():
    sound = voices.noise(RATE) / 5
    stereo = audio.to_wav(audio.to_pcm(np.column_stack([sound, -sound])), channels=2)
    assert audio.decode(stereo) == pytest.approx(sound, abs=0.001)


async def test_bad_recordings_are_refused_with_the_cause(engines, tmp_path):
    good = voices.encoded(voices.noise(3 * RATE) / 5)
    (tmp_path / "other.wav").write_bytes(good)
    for data, cause in [
        (b"", "empty"),
        (good[:44], "empty|damaged"),
        (b"Dear diary" * 100, "not audio"),
        (f"ffconcat version 1.0\nfile '{tmp_path}/other.wav'\n".encode(), "not audio"),
        (voices.encoded(voices.noise(RATE), "ipod", "aac")[:3000], "damaged"),
        (bytes(51_000_000), "limit of 50 MB"),
        (good, "longer than my limit of 2 seconds"),
    ]:
        with pytest.raises(MuninnError, match=cause):
            await engines.decode(data, longest_seconds=2)


async def test_the_process_leaves_when_idle_and_survives_a_crash_or_a_caller_who_gives_up(house, engines):
    impatient = asyncio.create_task(engines.child.run(str, "not for the next caller"))
    await asyncio.sleep(0.01)
    impatient.cancel()
    pid = await engines.child.run(os.getpid)
    assert pid == engines.child.pid
    with pytest.raises(MuninnError, match="speech process stopped"):
        await engines.child.run(os.kill, pid, signal.SIGKILL)
    house.config.save(SpeechSettings, idle_minutes=0.001)
    pid = await engines.child.run(os.getpid)
    await asyncio.sleep(0.2)
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


@given(st.lists(st.tuples(st.sampled_from([0.0, 0.9]), st.integers(1, 900)), max_size=8))
def test_passages_keep_all_speech_in_order_and_fit_the_window(runs):
    speaking = np.array([chance for chance, length in runs for _ in range(length)])
    passages = activity.spoken_frames(speaking)
    kept = [frame for passage in passages for frame in passage]
    assert kept == sorted(set(kept))
    assert all(0 < len(passage) <= activity.LONGEST_PASSAGE_FRAMES for passage in passages)
    assert set(np.flatnonzero(speaking)) <= set(kept) or np.count_nonzero(speaking) < activity.FEWEST_FRAMES


@pytest.mark.parametrize(
    ("voiceprint", "who"),
    [([1, 0.1, 0], 1), ([0, 3, 1], 2), ([1, 0.9, 0], None), ([1, 0, 2], None), ([0, 0, 0], None), ([1, 0], None)],
)
def test_a_voice_is_unknown_unless_one_person_clearly_fits(voiceprint, who):
    assert identify(np.array(voiceprint), {1: np.array([1, 0, 0]), 2: np.array([0, 1, 0])})[0] == who
    assert identify(np.array(voiceprint), {}) == (None, 0)


@pytest.mark.voice
async def test_voices_are_told_apart(house, engines):
    house.config.save(SpeechSettings, speaker_model=str(speaker_model()))
    enrolling = "The weather is lovely today, so we walked down to the river and back again."
    enrolled = {n: await engines.voiceprint(voices.spoken(enrolling, voices.FLITE[n])) for n in (0, 1)}
    heard = [voices.in_noise(voices.spoken(SENTENCE, voice), 20) for voice in voices.FLITE]
    assert [identify(await engines.voiceprint(each), enrolled)[0] for each in heard] == [0, 1, None, None]
    assert not (await engines.voiceprint(voices.noise(2 * RATE) / 5)).any()


async def test_a_missing_speaker_model_is_named(house, engines, tmp_path):
    house.config.save(SpeechSettings, speaker_model=str(tmp_path / "gone.onnx"))
    with pytest.raises(MuninnError, match="no speaker model"):
        await engines.voiceprint(audio.normalised(voices.noise(RATE)))
