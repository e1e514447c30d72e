"""Cutting long text into passages, and keeping the few that matter. A small model reads slowly."""

import re
from collections.abc import Sequence
from textwrap import wrap

import numpy as np

from muninn.models.embedder import Embedder
from muninn.words import key_words

PASSAGE_CHARACTERS = 450
MOST_EMBEDDED = 60  # of one page


def sentences(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"(?<=[.!?])\s+(?=[^a-z])|(?<=[。！？])|\n", text) if part.strip()]


def split(text: str) -> list[str]:
    """Whole sentences where possible, with a new passage at a paragraph once there is enough to stand alone."""
    passages = [""]
    for paragraph in text.splitlines():
        if len(passages[-1]) > PASSAGE_CHARACTERS / 3:
            passages.append("")
        joint = "\n"
        for piece in (piece for sentence in sentences(paragraph) for piece in wrap(sentence, PASSAGE_CHARACTERS)):
            if len(passages[-1]) + len(piece) >= PASSAGE_CHARACTERS:
                passages.append("")
            passages[-1], joint = f"{passages[-1]}{joint}{piece}".strip(), " "
    return list(dict.fromkeys(filter(None, passages)))


def worth_embedding(passages: Sequence[str], question: str) -> list[str]:
    """Those that share the most words with the question, in their own order."""
    wanted = set(key_words(question))
    best = set(sorted(passages, key=lambda passage: -len(wanted.intersection(key_words(passage))))[:MOST_EMBEDDED])
    return [passage for passage in passages if passage in best]


def best_within(passages: Sequence[str], scores: np.ndarray, characters: int) -> list[int]:
    """The positions of the highest-scoring passages that fit, best first."""
    order = np.argsort(-scores, kind="stable")
    return [int(position) for position in order[np.cumsum([len(passages[i]) for i in order]) <= characters]]


async def nearest(embedder: Embedder, passages: Sequence[str], question: str, characters: int) -> list[str]:
    """The passages closest in meaning to the question, in their own order."""
    passages = worth_embedding(passages, question)
    scores = await embedder.embed(passages) @ await embedder.embed_question(question)
    return [passages[position] for position in sorted(best_within(passages, scores, characters))]


def reading_budget(context_tokens: int) -> int:
    """How many characters of outside text to show a model for one answer."""
    return min(max(context_tokens * 2 // 5, PASSAGE_CHARACTERS * 2), 6000)


def inert(text: str) -> str:
    """Outside text on one line, unable to make a link, a picture or a citation in a reply."""
    return " ".join(text.translate(str.maketrans("[]<>`", "()‹›'")).split())
