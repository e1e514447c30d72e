"""One house's ears and voice, embedded or on the servers that its settings name."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

import httpx
import numpy as np

from muninn.config import Config
from muninn.errors import MuninnError
from muninn.models.speech import activity, audio, piper, speakers, whisper
from muninn.models.speech.child import Child
from muninn.models.speech.settings import SpeechSettings
from muninn.models.speech.whisper_weights import converted_folder, whisper_folder

LONGEST_TEXT = 2000
RETRY_SECONDS = 60

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Heard:
    readings: list[str]
    """What may have been said, likeliest first."""
    passage: np.ndarray | None = None
    """The speech, if other readings can be tried against it."""
    hint: str = ""
    model: Path | None = None
    """The Whisper that heard it."""

    @property
    def text(self) -> str:
        return self.readings[0] if self.readings else ""

    @property
    def is_clear(self) -> bool:
        return len(self.readings) == 1


class Speech:
    """Every method raises MuninnError, with cause and cure, when it cannot do its work."""

    def __init__(self, config: Config, http: httpx.AsyncClient) -> None:
        self._config = config
        self._http = http
        self.child = Child(lambda: self._settings.idle_minutes * 60)
        self._files: dict[str, Path] = {}
        self._failures: dict[str, tuple[float, str]] = {}
        self._download: asyncio.Task[None] | None = None

    @property
    def _settings(self) -> SpeechSettings:
        return self._config[SpeechSettings]

    @property
    def speaker_model(self) -> str:
        """Store it with each voiceprint: the prints of different models cannot be compared."""
        return Path(self._settings.speaker_model).stem

    async def decode(self, data: bytes, longest_seconds: float = audio.LONGEST_SECONDS) -> np.ndarray:
        """Any common audio file as 16 kHz mono float32."""
        audio.check_size(data)
        return await self.child.run(audio.decode, data, longest_seconds)

    async def transcribe(self, samples: np.ndarray, hint: str = "") -> str:
        """The words, or "" for silence and noise."""
        passages = await self.child.run(activity.passages, samples)
        return await self._words(passages, hint, self._second_whisper() if passages else None)

    async def hear(self, samples: np.ndarray, hint: str = "") -> Heard:
        """`hint` is text like what may be said. It helps with names; put the likeliest first."""
        passages = await self.child.run(activity.passages, samples)
        if len(passages) == 1 and not self._settings.stt_url:
            model = await self._whisper()
            return Heard(await self.child.run(whisper.readings, model, passages[0], hint), passages[0], hint, model)
        return Heard([await self._words(passages, hint)])

    async def hear_again(self, heard: Heard) -> Heard:
        """With the second Whisper, if there is one. It is clear only if both heard the same."""
        if heard.passage is None or not heard.model or not (model := self._second_whisper()):
            return heard
        readings = await self.child.run(whisper.readings, model, heard.passage, heard.hint)
        if not readings:
            return heard
        return Heard(list(dict.fromkeys([*readings, *heard.readings])), heard.passage, heard.hint, model)

    async def likelihoods(self, heard: Heard, texts: Sequence[str]) -> list[float]:
        """The log-probability that what was heard says each text."""
        assert heard.model and heard.passage is not None
        return await self.child.run(whisper.likelihoods, heard.model, heard.passage, list(texts))

    async def synthesise(self, text: str) -> bytes:
        """A WAV file."""
        if len(text) > LONGEST_TEXT:
            raise MuninnError(f"I say at most {LONGEST_TEXT:,} characters at a time. Shorten the text.")
        if self._settings.tts_url:
            from muninn.models.speech import servers

            return await servers.synthesise(self._http, self._settings, text)
        return await self.child.run(piper.synthesise, await self._fetch(piper.voice_file, self._settings.voice), text)

    async def voiceprint(self, samples: np.ndarray) -> np.ndarray:
        """A unit vector, or all zeros, which matches nobody, when there is too little speech to tell."""
        file = await self._fetch(speakers.model_file, self._settings.speaker_model)
        passages = await self.child.run(activity.passages, samples)
        return await self.child.run(speakers.voiceprint, file, passages[0] if passages else samples[:0])

    async def warm(self) -> None:
        """Fetches and loads the embedded models that hear and speak, so that the first sentence is not kept waiting."""
        second = np.zeros(audio.RATE, np.float32)
        await self.child.run(activity.passages, second)
        if not self._settings.stt_url:
            await self._words([second], "")
        if not self._settings.tts_url:
            await self.synthesise("Ready.")
        if not self._second_whisper() and self._download:
            await asyncio.shield(self._download)
        if model := self._second_whisper():
            await self._words([second], "", model)

    def close(self) -> None:
        if self._download:
            self._download.cancel()
        self.child.stop()

    async def _words(self, passages: list[np.ndarray], hint: str, model: Path | None = None) -> str:
        return " ".join(filter(None, [await self._reading(passage, hint, model) for passage in passages]))

    async def _reading(self, passage: np.ndarray, hint: str, model: Path | None) -> str:
        if self._settings.stt_url:
            from muninn.models.speech import servers

            return await servers.transcribe(self._http, self._settings, passage, hint)
        return "".join(await self.child.run(whisper.readings, model or await self._whisper(), passage, hint, beams=1))

    async def _whisper(self) -> Path:
        return await self._fetch(whisper_folder, self._settings.whisper)

    def _second_whisper(self) -> Path | None:
        """Nobody is kept waiting for it: until it has been downloaded, the first does all the work."""
        size = self._settings.second_whisper
        if size == "off" or self._settings.whisper in (size, "small.en") or self._settings.stt_url:
            return None
        if (folder := converted_folder(size)).exists():
            return folder
        if not self._download or self._download.done():
            self._download = asyncio.create_task(self._download_whisper(size))
        return None

    async def _download_whisper(self, size: str) -> None:
        try:
            await self._fetch(whisper_folder, size)
        except MuninnError as error:
            log.warning("Hearing without the second Whisper: %s", error)

    async def _fetch(self, find: Callable[[str], Path], name: str) -> Path:
        """A failure is remembered for a while, so that a missing model does not hold up every sentence."""
        until, why = self._failures.get(name, (0.0, ""))
        if monotonic() < until:
            raise MuninnError(why)
        if name not in self._files:
            try:
                self._files[name] = await _in_own_process(find, name)
            except MuninnError as error:
                self._failures[name] = (monotonic() + RETRY_SECONDS, str(error))
                raise
        return self._files[name]


async def _in_own_process(find: Callable[[str], Path], name: str) -> Path:
    """A download must not block the models that are ready, nor a conversion leave its memory with them."""
    child = Child(lambda: RETRY_SECONDS)
    try:
        return await child.run(find, name)
    finally:
        child.stop()
