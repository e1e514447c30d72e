"""Choosing speech servers, and checking that Muninn can hear and speak."""

from typing import Any

import numpy as np
from pydantic import SecretStr

from muninn.config import Strict, validated
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.models.speech import RATE, SpeechSettings, piper
from muninn.models.speech.settings import ServerAddress
from muninn.models.speech.whisper_weights import converted_folder
from muninn.toolbox import House
from muninn.tools.transcribe.actions import capability
from muninn.tools.transcribe.ears import speech


class Form(Strict):
    """Hearing and speaking, with the embedded models or with your own speech servers."""

    stt_url: ServerAddress | None = None
    """Speech to text: tcp://host:port for Wyoming, an OpenAI-compatible base URL, or empty for the embedded model"""
    stt_model: str | None = None
    """Its model, if it is OpenAI-compatible"""
    stt_key: SecretStr | None = None
    """Its API key, if it needs one"""
    tts_url: ServerAddress | None = None
    """Text to speech: tcp://host:port for Wyoming, an OpenAI-compatible base URL, or empty for the embedded model"""
    tts_model: str | None = None
    """Its model, if it is OpenAI-compatible"""
    tts_voice: str | None = None
    """Its voice"""
    tts_key: SecretStr | None = None
    """Its API key, if it needs one"""


@capability.connector("speech", Form)
async def connect(house: House, _person: Person, form: Form) -> str:
    given: dict[str, Any] = {name: value for name, value in form if value is not None}
    await _try_servers(house, validated(SpeechSettings, given, "speech"))
    house.config.save(SpeechSettings, **dict(form))
    await house.part(speech).warm()
    return f"I am {_described(house.config[SpeechSettings])}."


@capability.check
async def hearing_and_speaking(house: House) -> str | None:
    settings = house.config[SpeechSettings]
    await _try_servers(house, settings)
    is_used = settings.stt_url or settings.tts_url or converted_folder(settings.whisper).exists()
    if not is_used:
        return None
    return _described(settings) + ("" if settings.tts_url or piper.can_speak() else f". {piper.NEEDS_ESPEAK}")


async def _try_servers(house: House, settings: SpeechSettings) -> None:
    from muninn.models.speech import servers

    for key in filter(None, (settings.stt_key, settings.tts_key)):
        if not (key.get_secret_value().isascii() and key.get_secret_value().isprintable()):
            raise MuninnError("That API key has characters that no key has. Copy it again.")
    if settings.stt_url:
        await servers.transcribe(house.http, settings, np.zeros(RATE, np.float32), "")
    if settings.tts_url:
        await servers.synthesise(house.http, settings, "Ready.")


def _described(settings: SpeechSettings) -> str:
    ears, voice = settings.stt_url or f"Whisper {settings.whisper}", settings.tts_url or f"Piper's {settings.voice}"
    return f"hearing with {ears}, and speaking with {voice}"
