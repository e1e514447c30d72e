"""The [speech] table of `config.toml`."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, SecretStr

from muninn.config import Section


def server_address(url: str) -> str:
    if not re.fullmatch(r"https?://\S+|tcp://[^\s/]+:\d{1,5}/?", url):
        raise ValueError(f'"{url}" must be tcp://host:port for Wyoming, or an http(s) base URL such as http://host/v1.')
    return url.rstrip("/")


ServerAddress = Annotated[str, AfterValidator(server_address)]


class SpeechSettings(Section):
    section = "speech"
    whisper: Literal["tiny.en", "base.en", "small.en"] = "base.en"
    """Which embedded Whisper turns speech into text. A larger one hears better and is slower."""
    second_whisper: Literal["off", "base.en", "small.en"] = "small.en"
    """A larger Whisper that listens again when the first is in doubt, and writes transcripts. `off` saves its memory."""
    voice: str = Field("en_US-ljspeech-medium", pattern=r"^[a-z]{2,3}_[A-Z]{2}-\w+-\w+$")
    """Which embedded Piper voice speaks."""
    speaker_model: str = "Wespeaker/wespeaker-voxceleb-resnet34-LM/voxceleb_resnet34_LM.onnx"
    """The ONNX model that tells voices apart: owner/repository/file on the model hub, or an absolute path."""
    idle_minutes: float = Field(10, gt=0)
    """How long the speech models stay in memory after their last use."""
    stt_url: ServerAddress | None = None
    """A speech-to-text server to use instead: tcp://host:port for Wyoming, or an OpenAI-compatible base URL."""
    stt_model: str = "whisper-1"
    """The model's name on an OpenAI-compatible speech-to-text server."""
    stt_key: SecretStr | None = None
    """That server's API key."""
    tts_url: ServerAddress | None = None
    """A text-to-speech server to use instead: tcp://host:port for Wyoming, or an OpenAI-compatible base URL."""
    tts_model: str = "tts-1"
    """The model's name on an OpenAI-compatible text-to-speech server."""
    tts_voice: str = ""
    """The voice on that server. Unset takes a Wyoming server's own, or OpenAI's `alloy`."""
    tts_key: SecretStr | None = None
    """That server's API key."""
