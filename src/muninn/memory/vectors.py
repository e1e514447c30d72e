"""How a memory's meaning is stored."""

import numpy as np

from muninn.memory.records import Draft


def wording(memory: Draft) -> str:
    """The text as a model should read it: "I" means little without its speaker."""
    return f"{memory.speaker}: {memory.text}" if memory.speaker else memory.text


def sketch(vector: np.ndarray) -> bytes:
    return np.packbits(vector > 0).tobytes()


def packed(vector: np.ndarray) -> bytes:
    """A byte for each dimension. The scale is lost, which a cosine does not need."""
    return bytes(np.round(vector * 127 / np.abs(vector).max()).astype(np.int8).tobytes())


def unpacked(stored: bytes) -> np.ndarray:
    vector = np.frombuffer(stored, np.int8).astype(np.float32)
    return np.asarray(vector / np.linalg.norm(vector))
