"""Which capability a message is about: logistic regression over sentence embeddings."""

import asyncio
import hashlib
import io
import json
import re
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import numpy as np

from muninn.models.catalog import cache_folder
from muninn.net.addresses import WEB_ADDRESS
from muninn.paths import write_private
from muninn.toolbox import House
from muninn.words import key_words, tokens

SURE = 0.55
PLAUSIBLE = 0.08
SHORTLIST = 3
TRAINING = {"steps": 150, "rate": 40.0, "decay": 5e-5, "word_slots": 2048, "word_weight": 0.7}

MOST_FOREIGN = 4
MOST_WORDS = 60  # searched for a foreign tool's name
LEAST_LIKENESS = 0.35  # a cosine, plus the bonuses for naming the tool and its source
NAME_BONUS, SOURCE_BONUS = 0.3, 0.1
CONFIDENCE_WEIGHT = 0.6
TRAILING = 0.15
RUNNER_UP = 0.16  # enough for the shortlist
SHARPNESS = 25
_WEB_ADDRESS = re.compile(WEB_ADDRESS, re.IGNORECASE)  # its letters would drown the meaning of a short request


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
            embedder, plain = self._house.embedder, _WEB_ADDRESS.sub("this web page", text)
            meaning = features[0, : embedder.dimensions] if plain == text else await embedder.embed_question(plain)
            chances = self._foreign.joined(chances, _WEB_ADDRESS.sub("", text), meaning)
        return Route(dict(sorted(chances.items(), key=lambda item: -item[1])))

    async def _features(self, texts: list[str]) -> np.ndarray:
        """Meaning, and beside it the words themselves: an embedding blurs the one word that gives a request away."""
        words = np.zeros((len(texts), int(TRAINING["word_slots"])), np.float32)
        for row, text in enumerate(texts):
            slots = list({zlib.crc32(_stem(word).encode()) % words.shape[1] for word in tokens(text)})
            words[row, slots] = TRAINING["word_weight"] / max(len(slots), 1) ** 0.5
        return np.hstack([await self._house.embedder.embed(texts), words])

    async def _keep_current(self) -> None:
        async with self._training:
            if (revision := self._house.toolbox.revision) == self._revision:
                return
            capabilities = self._house.toolbox.capabilities.values()
            examples = {each.name: list(each.examples) for each in capabilities if not each.foreign}

            async def train() -> np.ndarray:
                sentences = [sentence for group in examples.values() for sentence in group]
                labels = np.repeat(np.arange(len(examples)), [len(group) for group in examples.values()])
                return await asyncio.to_thread(_fit, await self._features(sentences), labels, len(examples))

            weights, foreign = await self._cached([TRAINING, examples], train), None
            if described := {each.name: " ".join(each.examples) for each in capabilities if each.foreign}:
                vectors = await self._cached(described, lambda: self._house.embedder.embed(list(described.values())))
                foreign = _Foreign(list(described), vectors)
            self._names, self._weights, self._foreign, self._revision = list(examples), weights, foreign, revision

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

    def __init__(self, names: list[str], vectors: np.ndarray) -> None:
        self._names, self._vectors = names, vectors
        # A name is `<kind>_<source>_<the tool's own words>`.
        self._words = [
            (_stem(source), set(map(_stem, key_words(" ".join(own)))))
            for _, source, *own in (name.split("_") for name in names)
        ]

    def joined(self, chances: dict[str, float], text: str, meaning: np.ndarray) -> dict[str, float]:
        """The classifier's chances, with the few tools that the text resembles.
        The surer the classifier, the closer a tool must be to join its choice, or to displace it."""
        said, confidence = [_stem(word) for word in key_words(text)[:MOST_WORDS]], max(chances.values())
        likeness = self._vectors @ meaning + [
            SOURCE_BONUS * (source in said) + NAME_BONUS * _share_said(own, said) ** 2 for source, own in self._words
        ]
        to_lead = LEAST_LIKENESS + CONFIDENCE_WEIGHT * confidence
        to_join = max(to_lead - TRAILING, LEAST_LIKENESS)
        nearest = [index for index in np.argsort(-likeness)[:MOST_FOREIGN] if likeness[index] >= to_join]
        if not nearest:
            return chances
        shares = _softmax(likeness[None, nearest] * SHARPNESS)[0]
        if likeness[nearest[0]] >= to_lead:
            # A choice that the classifier was sure of stays on the shortlist.
            chances = {name: chance * RUNNER_UP for name, chance in chances.items()}
            shares *= 1 - RUNNER_UP
        else:
            shares *= min(RUNNER_UP, confidence * 0.99)
        return chances | {self._names[index]: float(share) for index, share in zip(nearest, shares, strict=True)}


def _share_said(name: set[str], said: list[str]) -> float:
    """How much of a name is said in one breath: "list my open tickets", but not "list the trains with cheap tickets"."""
    starts = (start for start, word in enumerate(said) if word in name)
    return max((len(name.intersection(said[start : start + len(name) + 1])) / len(name) for start in starts), default=0)


def _stem(word: str) -> str:
    return word.rstrip("s")[:6]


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
