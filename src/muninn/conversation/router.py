"""Which capability a message is about: logistic regression over sentence embeddings."""

import asyncio
import hashlib
import io
import json
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import numpy as np

from muninn.models.catalog import cache_folder
from muninn.paths import write_private
from muninn.toolbox import House
from muninn.words import FUNCTION_WORDS, tokens

SURE = 0.55
PLAUSIBLE = 0.08
SHORTLIST = 3
TRAINING = {"steps": 150, "rate": 40.0, "decay": 5e-5, "word_slots": 2048, "word_weight": 0.7}

MOST_FOREIGN = 4
LEAST_LIKENESS = 0.35  # a cosine; below it a description has nothing to do with the text
NAMED_BONUS = 0.1  # for each uncommon word of a tool's name that the text holds, up to two
LEADING, TRAILING = 0.08, 0.05  # margins against the nearest example
SHARPNESS = 25


@dataclass(frozen=True)
class Route:
    chances: dict[str, float]
    """Every capability, best first. Of the foreign ones, only those that the text resembles."""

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
        self._foreign: _Foreign | None = None
        self._training = asyncio.Lock()

    async def route(self, text: str) -> Route:
        await self._keep_current()
        features = await self._features([text])
        chances = dict(zip(self._names, _softmax(features @ self._weights)[0].tolist(), strict=True))
        if self._foreign:
            chances = self._foreign.joined(chances, text, features[0])
        return Route(dict(sorted(chances.items(), key=lambda item: -item[1])))

    async def _features(self, texts: list[str]) -> np.ndarray:
        """Meaning, and beside it the words themselves: an embedding blurs the one word that gives a request away."""
        words = np.zeros((len(texts), int(TRAINING["word_slots"])), np.float32)
        for row, text in enumerate(texts):
            slots = list({zlib.crc32(stem.encode()) % words.shape[1] for stem in _stems(text)})
            words[row, slots] = TRAINING["word_weight"] / max(len(slots), 1) ** 0.5
        return np.hstack([await self._house.embedder.embed(texts), words])

    async def _keep_current(self) -> None:
        async with self._training:
            if (revision := self._house.toolbox.revision) == self._revision:
                return
            capabilities = self._house.toolbox.capabilities.values()
            examples = {each.name: list(each.examples) for each in capabilities if not each.foreign}
            sentences = [sentence for group in examples.values() for sentence in group]

            async def train() -> np.ndarray:
                labels = np.repeat(np.arange(len(examples)), [len(group) for group in examples.values()])
                return await asyncio.to_thread(_fit, await self._features(sentences), labels, len(examples))

            weights, foreign = await self._cached([TRAINING, examples], train), None
            if described := {each.name: " ".join(each.examples) for each in capabilities if each.foreign}:
                vectors = await self._meanings(list(described.values()))
                foreign = _Foreign(described, vectors, sentences, await self._meanings(sentences))
            self._names, self._weights, self._foreign, self._revision = list(examples), weights, foreign, revision

    async def _meanings(self, texts: list[str]) -> np.ndarray:
        return await self._cached(texts, lambda: self._house.embedder.embed(texts))

    async def _cached(self, inputs: object, compute: Callable[[], Awaitable[np.ndarray]]) -> np.ndarray:
        digest = hashlib.sha256(json.dumps([self._house.embedder.name, inputs]).encode()).hexdigest()
        path = cache_folder() / "router" / f"{digest[:24]}.npy"
        if not path.exists():
            np.save(buffer := io.BytesIO(), await compute())
            write_private(path, buffer.getvalue())
        return np.asarray(np.load(path))


class _Foreign:
    """Tools that come with a description and no examples. They are matched by likeness, so any number of them
    leaves the classifier as it is."""

    def __init__(self, described: dict[str, str], vectors: np.ndarray, examples: list[str], rivals: np.ndarray) -> None:
        self._names, self._vectors, self._rivals = list(described), vectors, rivals
        everyday = _stems(" ".join([*examples, *FUNCTION_WORDS]))
        self._own_words = [_stems(name.replace("_", " ")) - everyday for name in described]

    def joined(self, chances: dict[str, float], text: str, features: np.ndarray) -> dict[str, float]:
        """The classifier's chances, with the few tools that the text resembles. One takes the lead only if its
        description is nearer to the text than every example that the classifier learned from."""
        meaning, said = features[: self._vectors.shape[1]], _stems(text)
        named = np.array([min(len(words & said), 2) for words in self._own_words])
        likeness = self._vectors @ meaning + NAMED_BONUS * named
        nearest = [index for index in np.argsort(-likeness)[:MOST_FOREIGN] if likeness[index] >= LEAST_LIKENESS]
        if not nearest:
            return chances
        lead = likeness[nearest[0]] - max(float((self._rivals @ meaning).max()), LEAST_LIKENESS)
        if lead < -TRAILING:
            return chances
        shares = _softmax(likeness[None, nearest] * SHARPNESS)[0]
        if lead >= LEADING:
            chances, shares = {name: chance * PLAUSIBLE * 2 for name, chance in chances.items()}, shares * (1 - PLAUSIBLE * 2)
        else:  # on the shortlist at best, behind the classifier's choice
            shares *= min(PLAUSIBLE * 2, max(chances.values()) * 0.99)
        return chances | {self._names[index]: float(share) for index, share in zip(nearest, shares, strict=True)}


def _stems(text: str) -> set[str]:
    return {word.rstrip("s")[:6] for word in tokens(text)}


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
