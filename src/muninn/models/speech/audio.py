"""Audio files to samples, and samples to WAV."""

import io
import wave
from collections.abc import Iterator
from itertools import chain, groupby
from typing import Any

import numpy as np

from muninn.errors import MuninnError

RATE = 16_000
MOST_MEGABYTES = 50
LONGEST_SECONDS = 30 * 60

# Playlist formats are left out: they would make FFmpeg open other files and addresses.
_CONTAINERS = "wav,w64,ogg,matroska,webm,mp3,mov,mp4,m4a,aac,flac,aiff,caf,amr"


def check_size(data: bytes) -> None:
    if not data:
        raise MuninnError("That recording is empty. Please record it again.")
    if len(data) > MOST_MEGABYTES * 1_000_000:
        raise MuninnError(f"That recording is over my limit of {MOST_MEGABYTES} MB. Send it as MP3, or in parts.")


def decode(data: bytes, longest_seconds: float = LONGEST_SECONDS) -> np.ndarray:
    """16 kHz mono. The length is counted while decoding, since a header can lie or say nothing."""
    import av

    pieces, length = [np.zeros(0, np.float32)], 0
    try:
        for piece in _resampled(data):
            pieces.append(piece)
            length += len(piece)
            if length > longest_seconds * RATE:
                limit = (
                    f"{longest_seconds / 60:g} minutes" if longest_seconds >= 120 else f"{longest_seconds:g} seconds"
                )
                raise MuninnError(f"That recording is longer than my limit of {limit}. Send it in parts.")
    except (av.FFmpegError, ValueError):
        raise MuninnError(
            "That recording is damaged, or is not audio that I can read. Send WAV, Ogg, WebM, MP3, M4A or FLAC."
        ) from None
    if not length:
        raise MuninnError("That recording is empty or cut short. Please record it again.")
    return np.nan_to_num(np.concatenate(pieces)).clip(-1, 1)


def _resampled(data: bytes) -> Iterator[np.ndarray]:
    import av

    with av.open(io.BytesIO(data), "r", options={"format_whitelist": _CONTAINERS}, metadata_errors="replace") as file:
        if not file.streams.audio:
            raise MuninnError("That file has no sound in it. Send a recording.")
        # Files joined end to end may differ in rate or channels.
        for _, frames in groupby(_frames(file), lambda frame: (frame.sample_rate, frame.layout.name)):
            resampler = av.AudioResampler("fltp", rate=RATE)
            for frame in chain(frames, [None]):
                yield from (_mono(each.to_ndarray()) for each in resampler.resample(frame))


def _frames(file: Any) -> Iterator[Any]:
    import av

    for packet in file.demux(audio=0):
        try:
            yield from packet.decode()
        except av.InvalidDataError:
            if not bytes(packet).startswith((b"ID3", b"TAG")):  # the tags between two joined MP3s
                raise


def _mono(channels: np.ndarray) -> np.ndarray:
    """Channels in opposite phase would cancel out, so then the first is taken alone."""
    mixed = channels.mean(axis=0)
    return np.asarray(channels[0] if mixed.std() < channels[0].std() / (2 * len(channels)) else mixed)


def to_pcm(samples: np.ndarray) -> bytes:
    return bytes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())


def to_wav(pcm: bytes, rate: int = RATE, width: int = 2, channels: int = 1) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setframerate(rate)
        writer.setsampwidth(width)
        writer.setnchannels(channels)
        writer.writeframes(pcm)
    return file.getvalue()


def normalised(samples: np.ndarray) -> np.ndarray:
    """Louder if it is quiet, but by no more than 30 dB, so that a silent room stays silent."""
    return np.asarray(samples * np.float32(0.9 / max(float(np.abs(samples).max(initial=0)), 0.03)))
