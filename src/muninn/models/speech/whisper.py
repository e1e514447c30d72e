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
SHORTEST_WINDOW_SECONDS = 10
PADDING_SECONDS = 5
FRAMES_A_SECOND = 100
TOKENS_A_SECOND = 7
HINT_TOKENS = 160
BEAMS = 5
GIBBERISH = -1.3
"""The mean log-probability of a token."""
CLEAR = -1.0
"""The log-probability of a whole reading."""

_LOOP = re.compile(r"(?i)\b(\w+\W+\w.*?)\W+\1\b")
_SOUND = re.compile(r"\[.*?\]|\(.*?\)|\*.*?\*|♪")


@lru_cache(2)
def load(folder: Path) -> tuple[Any, Any]:
    from ctranslate2.models import Whisper
    from tokenizers import Tokenizer

    network = Whisper(str(folder), compute_type="int8", intra_threads=THREADS)
    return network, Tokenizer.from_file(str(folder / "tokenizer.json")).compile()


def readings(folder: Path, passage: np.ndarray, hint: str, beams: int = BEAMS) -> list[str]:
    """What may have been said, likeliest first: only one, if it was clear. Whisper takes `hint` to have come before."""
    window = _window(passage)
    found, chance = _decode(folder, passage, hint, 1, window)
    if chance < CLEAR and beams > 1:
        found, _ = _decode(folder, passage, hint, beams, window)
    if found and _LOOP.search(found[0]) and window < FULL_WINDOW_SECONDS:
        found, _ = _decode(folder, passage, hint, beams, FULL_WINDOW_SECONDS)
    return found


def likelihoods(folder: Path, passage: np.ndarray, texts: Sequence[str]) -> list[float]:
    """The log-probability that the passage says each text."""
    from ctranslate2 import StorageView

    network, _ = load(folder)
    encoded = _encoded(folder, passage.tobytes(), _window(passage))
    aligned = network.align(
        StorageView.from_array(np.repeat(np.array(encoded), len(texts), axis=0)),
        _tokens(folder, "<|startoftranscript|>"),
        [_tokens(folder, f" {text}") for text in texts],
        len(passage) * FRAMES_A_SECOND // RATE,
    )
    return [float(np.log(np.clip(each.text_token_probs, 1e-12, None)).sum()) for each in aligned]


def _window(passage: np.ndarray) -> int:
    """One cut to the speech is several times quicker and hears as well, though Whisper sometimes loops in it."""
    return min(max(len(passage) // RATE + PADDING_SECONDS, SHORTEST_WINDOW_SECONDS), FULL_WINDOW_SECONDS)


def _tokens(folder: Path, text: str) -> list[int]:
    return list(load(folder)[1].encode(text, add_special_tokens=False).ids)


def _decode(folder: Path, passage: np.ndarray, hint: str, beams: int, window: int) -> tuple[list[str], float]:
    """The readings, and the log-probability of the first."""
    network, tokenizer = load(folder)
    prompt = _tokens(folder, "<|startoftranscript|><|notimestamps|>")
    if hint:
        *words, full_stop = _tokens(folder, f"<|startofprev|> {hint}")
        prompt = [*words[:HINT_TOKENS], full_stop, *prompt]
    most_tokens = 10 + TOKENS_A_SECOND * len(passage) // RATE
    [result] = network.generate(
        _encoded(folder, passage.tobytes(), window),
        [prompt],
        beam_size=beams,
        num_hypotheses=beams,
        return_scores=True,
        max_length=most_tokens + max(most_tokens, len(prompt)),  # CTranslate2 generates at most half of this
    )
    texts = [" ".join(_SOUND.sub("", tokenizer.decode(ids)).split()) for ids in result.sequences_ids]
    is_speech = result.scores[0] > GIBBERISH and re.search(r"\w", texts[0])
    return list(filter(None, texts)) if is_speech else [], result.scores[0] * len(result.sequences_ids[0])


@lru_cache(1)
def _encoded(folder: Path, passage: bytes, window: int) -> Any:
    """Half of the work, which every further reading of the same passage shares."""
    return load(folder)[0].encode(_features(np.frombuffer(passage, np.float32), window), to_cpu=True)


def _features(passage: np.ndarray, window: int) -> Any:
    import kaldi_native_fbank as fbank
    from ctranslate2 import StorageView

    bank = fbank.OnlineWhisperFbank(fbank.WhisperFeatureOptions())
    bank.accept_waveform(RATE, normalised(passage).tolist())
    bank.input_finished()
    energies = np.zeros((window * FRAMES_A_SECOND, 80), np.float32)
    energies[: bank.num_frames_ready] = [bank.get_frame(i) for i in range(bank.num_frames_ready)]
    logs = np.log10(energies.clip(1e-10))
    return StorageView.from_array(np.ascontiguousarray((logs.clip(logs.max() - 8).T[None] + 4) / 4))
