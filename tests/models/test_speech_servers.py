"""The Wyoming server is the `wyoming` package's own. The OpenAI-compatible one is a stand-in."""

import asyncio
import socket
from typing import Annotated, Literal

import numpy as np
import pytest
from fastapi import Body, Depends, FastAPI, Form, Header, HTTPException, Response, UploadFile
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.server import AsyncEventHandler

from muninn.errors import MuninnError
from muninn.models.speech import RATE, SpeechSettings, audio
from muninn.tools.transcribe import setup, speech
from tests.rigs import voices
from tests.rigs.stand_in import served

HALF_A_SECOND = bytes(22050)


class Wyoming(AsyncEventHandler):
    heard = 0

    async def handle_event(self, event):
        answers = []
        if event.type == "audio-chunk":
            self.heard += AudioChunk.from_event(event).seconds
        elif event.type == "audio-stop":
            answers = [Transcript(f" {self.heard:.0f} seconds")]
        elif event.type == "synthesize" and event.data.get("voice", {}).get("name") == "nobody":
            answers = [Error("no such voice")]
        elif event.type == "synthesize":
            answers = [AudioStart(22050, 2, 1), *[AudioChunk(22050, 2, 1, HALF_A_SECOND)] * 2, AudioStop()]
        for answer in answers:
            await self.write_event(answer.event())
        return True


@pytest.fixture
async def wyoming():
    async with await asyncio.start_server(lambda *pipes: Wyoming(*pipes).run(), "127.0.0.1", 0) as server:
        yield f"tcp://127.0.0.1:{server.sockets[0].getsockname()[1]}"


@pytest.fixture
async def openai():
    def keyed(authorization: Annotated[str, Header()] = ""):
        if authorization != "Bearer sesame":
            raise HTTPException(401)

    app = FastAPI(dependencies=[Depends(keyed)])

    @app.post("/v1/audio/transcriptions")
    async def transcriptions(file: UploadFile, model: Annotated[str, Form()], prompt: Annotated[str, Form()] = ""):
        return {"text": f"{len(audio.decode(await file.read())) / RATE:.0f} seconds, {model}, {prompt}"}

    @app.post("/v1/audio/speech")
    async def speak(
        model: Annotated[str, Body()],
        input: Annotated[str, Body()],
        voice: Annotated[str, Body(min_length=1)],
        response_format: Annotated[Literal["wav"], Body()],
    ):
        return Response(audio.to_wav(HALF_A_SECOND * 2, 22050))

    async with served(app) as url:
        yield f"{url}/v1"


@pytest.mark.voice
async def test_servers_replace_the_embedded_models(house, wyoming, openai):
    engines, said = house.part(speech), np.resize(voices.spoken("Turn on the kitchen light.", voices.FLITE[1]), 48000)
    for url, expected in ((wyoming, "3 seconds"), (openai, "3 seconds, whisper-1, Oz, Kit")):
        await setup.connect(house, None, setup.Form(stt_url=url, tts_url=url, stt_key="sesame", tts_key="sesame"))
        assert await engines.transcribe(said, "Oz, Kit") == expected
        assert await engines.transcribe(said * 0) == ""
        assert len(await engines.decode(await engines.synthesise("Hello"))) == RATE
        assert url in await setup.hearing_and_speaking(house)


async def test_a_server_that_does_not_work_is_explained_and_not_saved(house, wyoming, openai):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        for form, cause in [
            ({"stt_url": openai}, "401. Check its key"),
            ({"tts_url": f"{openai}/wrong"}, "404. Check its address"),
            ({"tts_url": wyoming, "tts_voice": "nobody"}, "no such voice"),
            ({"stt_url": f"tcp://127.0.0.1:{unused.getsockname()[1]}"}, "does not answer"),
        ]:
            with pytest.raises(MuninnError, match=cause):
                await setup.connect(house, None, setup.Form(**form))
    assert house.config[SpeechSettings] == SpeechSettings(second_whisper="off")
