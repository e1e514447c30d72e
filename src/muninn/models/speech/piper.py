"""Text to speech with a Piper voice. The phonemes come from eSpeak NG, which is GPL and so runs as its own program."""

import json
import re
import shutil
import subprocess
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from muninn.errors import MuninnError
from muninn.models.catalog import download
from muninn.models.speech.audio import normalised, to_pcm, to_wav
from muninn.models.speech.child import open_network

PAUSE_SECONDS = 0.2
NEEDS_ESPEAK = (
    "I need the program espeak-ng to speak. Install it (apt install espeak-ng, or brew install espeak-ng), "
    "or use a speech server: muninn connect speech"
)

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_CLAUSE_END = re.compile(r"([,;:.!?])(?:\s+|$)")


def can_speak() -> bool:
    return bool(shutil.which("espeak-ng"))


def voice_file(voice: str) -> Path:
    """Downloaded if need be, with its description beside it."""
    if not can_speak():
        raise MuninnError(NEEDS_ESPEAK)
    locale, speaker, quality = voice.split("-")
    file = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{voice}.onnx"
    download("rhasspy/piper-voices", f"{file}.json")
    return download("rhasspy/piper-voices", file)


@lru_cache(1)
def load(file: Path) -> tuple[Any, dict[str, Any]]:
    return open_network(file), json.loads(Path(f"{file}.json").read_bytes())


def synthesise(file: Path, text: str) -> bytes:
    network, voice = load(file)
    rate = voice["audio"]["sample_rate"]
    scales = np.array([voice["inference"][name] for name in ("noise_scale", "length_scale", "noise_w")], np.float32)
    speaker = {"sid": np.zeros(1, np.int64)} if voice["num_speakers"] > 1 else {}
    pieces = []
    for sentence in filter(str.strip, _SENTENCE_END.split(text)):
        ids = _phoneme_ids(_phonemes(sentence, voice["espeak"]["voice"]), voice["phoneme_id_map"])
        inputs = {"input": np.array([ids], np.int64), "input_lengths": np.array([len(ids)], np.int64), "scales": scales}
        pieces.append(to_pcm(normalised(network.run(None, inputs | speaker)[0].ravel())))
    return to_wav(to_pcm(np.zeros(int(PAUSE_SECONDS * rate))).join(pieces), rate)


def _phonemes(sentence: str, accent: str) -> str:
    """eSpeak drops the punctuation, from which the voice takes its pauses and its tune, so each mark is put back."""
    parts = _CLAUSE_END.split(sentence)
    clauses = []
    for clause, mark in zip(parts[::2], [*parts[1::2], "."], strict=True):
        if clause.strip():
            command = ["espeak-ng", "-q", "--ipa", "-b", "1", "-v", accent, "--stdin"]
            spelled = subprocess.run(command, input=clause, capture_output=True, encoding="utf-8", check=True).stdout
            clauses.append(" ".join(spelled.split()) + mark)
    return unicodedata.normalize("NFD", " ".join(clauses))


def _phoneme_ids(phonemes: str, ids: dict[str, list[int]]) -> list[int]:
    return [number for symbol in f"^{phonemes}" if symbol in ids for number in ids[symbol] + ids["_"]] + ids["$"]
