"""Speech servers that replace the embedded models: Wyoming at tcp://, OpenAI-compatible at http(s)://."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import Any

import httpx
import numpy as np
from pydantic import SecretStr
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncClient
from wyoming.error import Error
from wyoming.event import Event, Eventable
from wyoming.tts import Synthesize, SynthesizeVoice

from muninn.errors import MuninnError
from muninn.models.speech.audio import RATE, to_pcm, to_wav
from muninn.models.speech.settings import SpeechSettings

TIMEOUT_SECONDS = 60
CHUNK_BYTES = 4096


async def transcribe(http: httpx.AsyncClient, settings: SpeechSettings, passage: np.ndarray, hint: str) -> str:
    url, pcm = str(settings.stt_url), to_pcm(passage)
    async with _explained(url):
        if url.startswith("tcp://"):
            chunks = [AudioChunk(RATE, 2, 1, pcm[at : at + CHUNK_BYTES]) for at in range(0, len(pcm), CHUNK_BYTES)]
            events = await _wyoming(url, [Transcribe(), AudioStart(RATE, 2, 1), *chunks, AudioStop()], Transcript)
            return Transcript.from_event(events[-1]).text.strip()
        form = {"model": settings.stt_model} | ({"prompt": hint} if hint else {})
        file = {"file": ("speech.wav", to_wav(pcm), "audio/wav")}
        response = await _post(http, f"{url}/audio/transcriptions", settings.stt_key, data=form, files=file)
        return str(response.json()["text"].strip())


async def synthesise(http: httpx.AsyncClient, settings: SpeechSettings, text: str) -> bytes:
    url, voice = str(settings.tts_url), settings.tts_voice
    async with _explained(url):
        if url.startswith("tcp://"):
            events = await _wyoming(url, [Synthesize(text, SynthesizeVoice(voice) if voice else None)], AudioStop)
            chunks = [AudioChunk.from_event(event) for event in events if AudioChunk.is_type(event.type)]
            return to_wav(
                b"".join(chunk.audio for chunk in chunks), chunks[0].rate, chunks[0].width, chunks[0].channels
            )
        body = {"model": settings.tts_model, "input": text, "voice": voice or "alloy", "response_format": "wav"}
        response = await _post(http, f"{url}/audio/speech", settings.tts_key, json=body)
        if not response.content.startswith(b"RIFF"):
            raise MuninnError(f"The speech server at {url} did not send WAV audio. Check its address and model.")
        return response.content


async def _wyoming(url: str, request: Iterable[Eventable], last: type[Eventable]) -> list[Event]:
    async with AsyncClient.from_uri(url) as client:
        for part in request:
            await client.write_event(part.event())
        events = []
        while event := await client.read_event():
            if Error.is_type(event.type):
                raise MuninnError(f"The speech server at {url} failed: {Error.from_event(event).text[:200]}")
            events.append(event)
            if last.is_type(event.type):
                return events
    raise EOFError


async def _post(http: httpx.AsyncClient, url: str, key: SecretStr | None, **body: Any) -> httpx.Response:
    headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}
    return (await http.post(url, headers=headers, timeout=TIMEOUT_SECONDS, **body)).raise_for_status()


@asynccontextmanager
async def _explained(url: str) -> AsyncIterator[None]:
    server = f"The speech server at {url}"
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            yield
    except httpx.HTTPStatusError as error:
        status = error.response.status_code
        cure = "its key" if status in (401, 403) else "its address, model and voice"
        raise MuninnError(f"{server} answered with error {status}. Check {cure}.") from None
    except (OSError, httpx.HTTPError):
        raise MuninnError(f"{server} does not answer. Check that it is running.") from None
    except (EOFError, LookupError, ValueError, TypeError, AttributeError, AssertionError):
        raise MuninnError(f"{server} sent no answer that I can read. Check that it is the right server.") from None
