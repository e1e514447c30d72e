"""Speech to text with Whisper, on CTranslate2."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from muninn.models.speech.audio import RATE, normalised
from muninn.models.speech.child import THREADS

FULL_WINDOW_SECONDS = 30
SHORTEST_WINDOW_SECONDS = 15
PADDING_SECONDS = 5
TOKENS_A_SECOND = 7
NAME_TOKENS = 96
DOUBTFUL = -0.6
"""Mean log-probabilities of a token."""
GIBBERISH = -1.3

_LOOP = re.compile(r"(?i)\b(\w+\W+\w.*?)\W+\1\b")
_SOUND = re.compile(r"\[.*?\]|\(.*?\)|\*.*?\*|♪")


@lru_cache(1)
def load(folder: Path) -> tuple[Any, Any]:
    from ctranslate2.models import Whisper
    from tokenizers import Tokenizer

    network = Whisper(str(folder), compute_type="int8", intra_threads=THREADS)
    return network, Tokenizer.from_file(str(folder / "tokenizer.json")).compile()


def transcribe(folder: Path, passage: np.ndarray, names: Sequence[str]) -> str:
    """A window cut to the speech is several times quicker. Whisper sometimes stumbles in one, and then gets all 30 s."""
    window = min(max(len(passage) // RATE + PADDING_SECONDS, SHORTEST_WINDOW_SECONDS), FULL_WINDOW_SECONDS)
    text, score = _hear(folder, passage, names, window)
    if window < FULL_WINDOW_SECONDS and (score < DOUBTFUL or _LOOP.search(text)):
        text, score = _hear(folder, passage, names, FULL_WINDOW_SECONDS)
    words = " ".join(_SOUND.sub("", text).split())
    return words if score > GIBBERISH and re.search(r"\w", words) else ""


def _hear(folder: Path, passage: np.ndarray, names: Sequence[str], window: int) -> tuple[str, float]:
    from ctranslate2 import StorageView

    network, tokenizer = load(folder)
    prompt = tokenizer.encode("<|startoftranscript|><|notimestamps|>", add_special_tokens=False).ids
    if names:
        hint = tokenizer.encode(f"<|startofprev|> {', '.join(names)}.", add_special_tokens=False).ids
        prompt = [*hint[:-1][:NAME_TOKENS], hint[-1], *prompt]
    most_tokens = 10 + TOKENS_A_SECOND * len(passage) // RATE
    features = _log_mel(normalised(passage), window)
    [result] = network.generate(
        StorageView.from_array(features),
        [prompt],
        beam_size=1,
        return_scores=True,
        max_length=min(2 * max(most_tokens, len(prompt)), 448),  # CTranslate2 generates at most half of this
    )
    return tokenizer.decode(result.sequences_ids[0]), result.scores[0]


def _log_mel(passage: np.ndarray, window: int) -> np.ndarray:
    import kaldi_native_fbank as fbank

    bank = fbank.OnlineWhisperFbank(fbank.WhisperFeatureOptions())
    bank.accept_waveform(RATE, passage.tolist())
    bank.input_finished()
    energies = np.zeros((window * 100, 80), np.float32)
    energies[: bank.num_frames_ready] = [bank.get_frame(i) for i in range(bank.num_frames_ready)]
    logs = np.log10(energies.clip(1e-10))
    return np.ascontiguousarray((logs.clip(logs.max() - 8).T[None] + 4) / 4)
