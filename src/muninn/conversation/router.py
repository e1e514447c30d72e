"""Which capability a message is about: logistic regression over sentence embeddings."""

import asyncio
import hashlib
import io
import json
import zlib
from dataclasses import dataclass

import numpy as np

from muninn.models.catalog import cache_folder
from muninn.paths import write_private
from muninn.toolbox import House
from muninn.words import tokens

SURE = 0.55
PLAUSIBLE = 0.08
SHORTLIST = 3
TRAINING = {"steps": 150, "rate": 40.0, "decay": 5e-5, "word_slots": 2048, "word_weight": 0.7}


@dataclass(frozen=True)
class Route:
    chances: dict[str, float]
    """Every capability, best first."""

    @property
    def best(self) -> str:
        return next(iter(self.chances))

    @property
    def sure(self) -> bool:
        return self.chances[self.best] >= SURE

    @property
    def shortlist(self) -> list[str]:
        likely = [name for name, chance in self.chances.items() if chance >= PLAUSIBLE or name == self.best]
        return [name for name in likely if name != "chat"][:SHORTLIST]


class Router:
    def __init__(self, house: House) -> None:
        self._house = house
        self._revision = -1
        self._names: list[str] = []
        self._weights = np.empty(0)
        self._training = asyncio.Lock()

    async def route(self, text: str) -> Route:
        await self._keep_current()
        chances = _softmax(await self._features([text]) @ self._weights)[0]
        return Route({self._names[index]: float(chances[index]) for index in np.argsort(-chances)})

    async def _features(self, texts: list[str]) -> np.ndarray:
        """Meaning, and beside it the words themselves: an embedding blurs the one word that gives a request away."""
        words = np.zeros((len(texts), int(TRAINING["word_slots"])), np.float32)
        for row, text in enumerate(texts):
            slots = list({zlib.crc32(word.rstrip("s")[:6].encode()) % words.shape[1] for word in tokens(text)})
            words[row, slots] = TRAINING["word_weight"] / max(len(slots), 1) ** 0.5
        return np.hstack([await self._house.embedder.embed(texts), words])

    async def _keep_current(self) -> None:
        async with self._training:
            toolbox, embedder = self._house.toolbox, self._house.embedder
            if (revision := toolbox.revision) == self._revision:
                return
            examples = {name: list(capability.examples) for name, capability in toolbox.capabilities.items()}
            digest = hashlib.sha256(json.dumps([embedder.name, TRAINING, examples]).encode()).hexdigest()
            path = cache_folder() / "router" / f"{digest[:24]}.npy"
            if not path.exists():
                vectors = await self._features([sentence for group in examples.values() for sentence in group])
                labels = np.repeat(np.arange(len(examples)), [len(group) for group in examples.values()])
                np.save(buffer := io.BytesIO(), await asyncio.to_thread(_fit, vectors, labels, len(examples)))
                write_private(path, buffer.getvalue())
            self._names, self._weights, self._revision = list(examples), np.load(path), revision


def _softmax(scores: np.ndarray) -> np.ndarray:
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=1, keepdims=True))


def _fit(vectors: np.ndarray, labels: np.ndarray, classes: int) -> np.ndarray:
    """Gradient descent with momentum. It is a few lines, where scikit-learn would be 100 MB of memory."""
    targets = np.eye(classes, dtype=np.float32)[labels]
    weights = np.zeros((vectors.shape[1], classes), np.float32)
    velocity = np.zeros_like(weights)
    for _ in range(int(TRAINING["steps"])):
        gradient = vectors.T @ (_softmax(vectors @ weights) - targets) / len(labels) + TRAINING["decay"] * weights
        velocity = 0.9 * velocity - TRAINING["rate"] * gradient
        weights += velocity
    return weights
