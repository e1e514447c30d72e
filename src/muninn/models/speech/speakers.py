"""Whose voice it is. A voiceprint is a unit vector, and the prints of one person point the same way."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from muninn.errors import MuninnError
from muninn.models.catalog import download
from muninn.models.speech.audio import RATE
from muninn.models.speech.child import open_network

SAME_VOICE = 0.6
CLEAR_LEAD = 0.1
SHORTEST_SECONDS = 1
LONGEST_SECONDS = 20


def identify(print: np.ndarray, enrolled: Mapping[int, np.ndarray]) -> tuple[int | None, float]:
    """Who it is and the similarity. None unless one person is both close and well ahead of everyone else."""
    ranked = sorted(((_similarity(print, known), person) for person, known in enrolled.items()), reverse=True)
    if not ranked:
        return None, 0.0
    best, person = ranked[0]
    runner_up = ranked[1][0] if len(ranked) > 1 else 0.0
    return (person if best >= SAME_VOICE and best - runner_up >= CLEAR_LEAD else None), best


def _similarity(one: np.ndarray, other: np.ndarray) -> float:
    """Prints of different shapes came from different models, and say nothing about each other."""
    lengths = float(np.linalg.norm(one) * np.linalg.norm(other))
    return min(max(float(one @ other) / lengths, 0.0), 1.0) if one.shape == other.shape and lengths > 0 else 0.0


def model_file(name: str) -> Path:
    if Path(name).is_absolute() and Path(name).is_file():
        return Path(name)
    if Path(name).is_absolute() or name.count("/") < 2:
        raise MuninnError(f'There is no speaker model "{name}". Set speech.speaker_model to an ONNX file\'s full path.')
    owner, repository, file = name.split("/", 2)
    return download(f"{owner}/{repository}", file)


@lru_cache(1)
def load(file: Path) -> Any:
    return open_network(file)


def voiceprint(file: Path, speech: np.ndarray) -> np.ndarray:
    """All zeros, which matches nobody, when there is too little speech to tell."""
    network = load(file)
    enough = np.resize(speech, np.clip(len(speech), SHORTEST_SECONDS * RATE, LONGEST_SECONDS * RATE))
    vector = network.run(None, {network.get_inputs()[0].name: _filter_banks(enough)[None]})[0].ravel()
    return np.asarray(vector / np.linalg.norm(vector) * (len(speech) >= SHORTEST_SECONDS * RATE), np.float32)


def _filter_banks(speech: np.ndarray) -> np.ndarray:
    """As WeSpeaker's models were trained: 80 Kaldi bands of 16-bit audio in a Hamming window, less their mean."""
    import kaldi_native_fbank as fbank

    options = fbank.FbankOptions()
    options.frame_opts.dither = 0
    options.frame_opts.window_type = "hamming"
    options.mel_opts.num_bins = 80
    bank = fbank.OnlineFbank(options)
    bank.accept_waveform(RATE, (speech * 32768).tolist())
    bank.input_finished()
    bands = np.array([bank.get_frame(i) for i in range(bank.num_frames_ready)], np.float32)
    return np.asarray(bands - bands.mean(axis=0))
