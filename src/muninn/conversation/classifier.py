"""Logistic regression over a sentence's meaning and its words. It is a few lines, where scikit-learn is 100 MB."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from muninn.words import tokens

TRAINING = {"passes": 12, "batch": 64, "rate": 0.15, "damping": 0.01, "balance": 0.6, "slots": 8192, "words": 0.7}
MOST_WORDS = 200


@dataclass(frozen=True)
class Sentence:
    """Meaning, and beside it the words themselves: an embedding blurs the one word that gives a request away."""

    rows: np.ndarray
    """The rows of the weights that it touches."""
    values: np.ndarray

    @classmethod
    def of(cls, text: str, meaning: np.ndarray) -> "Sentence":
        words = tokens(text)[:MOST_WORDS]
        stems = [stem(word) for word in words]
        pairs = [f"{one} {other}" for one, other in pairwise(["^", *stems])]
        pieces = [f"#{f'<{word}>'[start : start + 4]}" for word in words for start in range(len(word) - 1)]  # for typos
        rows, values = list(range(len(meaning))), meaning.tolist()
        for group in (stems, pairs, pieces):
            slots = sorted({zlib.crc32(each.encode()) % int(TRAINING["slots"]) for each in group})
            rows += [len(meaning) + slot for slot in slots]
            values += [TRAINING["words"] / len(slots) ** 0.5 for _ in slots]
        return cls(np.array(rows, np.int32), np.array(values, np.float32))

    def chances(self, weights: np.ndarray) -> np.ndarray:
        return softmax(self.values @ weights[self.rows])


def fit(texts: Sequence[str], meanings: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Seeded Adagrad. A class with few examples counts for more, so that it can still win."""
    sentences = [Sentence.of(text, meaning) for text, meaning in zip(texts, meanings, strict=True)]
    targets = np.eye(labels.max() + 1, dtype=np.float32)
    importance = np.bincount(labels)[labels] ** -TRAINING["balance"]
    importance = (importance / importance.mean()).astype(np.float32)
    weights = np.zeros((meanings.shape[1] + int(TRAINING["slots"]), len(targets)), np.float32)
    travelled = np.full((len(weights), 1), TRAINING["damping"], np.float32)
    shuffled = np.random.default_rng(0).permutation
    for _ in range(int(TRAINING["passes"])):
        for batch in np.array_split(shuffled(len(labels)), len(labels) // int(TRAINING["batch"]) + 1):
            rows, values = _side_by_side([sentences[index] for index in batch])
            errors = (softmax(values @ weights[rows]) - targets[labels[batch]]) * importance[batch, None]
            gradient = values.T @ errors
            travelled[rows] += (gradient**2).mean(axis=1, keepdims=True)
            weights[rows] -= TRAINING["rate"] * gradient / np.sqrt(travelled[rows])
    return weights


def _side_by_side(sentences: list[Sentence]) -> tuple[np.ndarray, np.ndarray]:
    """The rows that any of them touches, and a table of their values."""
    rows, columns = np.unique(np.concatenate([each.rows for each in sentences]), return_inverse=True)
    lines = np.repeat(np.arange(len(sentences)), [len(each.rows) for each in sentences])
    table = np.zeros((len(sentences), len(rows)), np.float32)
    np.add.at(table, (lines, columns), np.concatenate([each.values for each in sentences]))
    return rows, table


def stem(word: str) -> str:
    return word.rstrip("s")[:6]


def softmax(scores: np.ndarray) -> np.ndarray:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))
