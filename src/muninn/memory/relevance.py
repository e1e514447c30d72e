"""The cut-off: which of the best-ranked memories, if any, bear on a message."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, repeat

from pydantic import BaseModel

from muninn.memory.question import search_words
from muninn.memory.ranking import Hit
from muninn.memory.records import Kind, Memory
from muninn.memory.vectors import wording
from muninn.models.chat import Message, Request
from muninn.models.pool import Models
from muninn.when.names import MONTHS, WEEKDAYS
from muninn.words import key_words, tokens

MOST = 3
FLOOR = -4.0
MARGIN = 4.0
"""How far behind the most relevant memory another may be."""
LIKE = 0.27
LIKENESS_WEIGHT = 20
STEM = 6
NEAR = 0.2
"""The least cosine of a memory that is quoted for want of a better one."""
_KINDS_OF_ANSWER = frozenset(
    key_words(
        "day night time date name called whats whens wheres whos again make brand colour size "
        "lives kept stored stash stashed"
    )
)
_RELATIVES = "mum mom mother, dad father, gran granny grandma grandmother, grandad grandpa grandfather, sister, brother, wife, husband, son, daughter"
_RELATIVE = {word: group for group in _RELATIVES.split(", ") for word in group.split()}
JUDGE = (
    "You choose which numbered notes would help to answer a message. "
    "Sharing a word is not enough. Most often none helps. Reply with the numbers of those that do."
)


class _Choice(BaseModel):
    helpful: list[int]


def relevant(message: str, hits: Sequence[Hit], likeness: Iterable[float] = ()) -> list[Hit]:
    """By the reranker's verdicts. Where there are none, a memory must hold every key word of the message.
    The reranker was trained on web search and misses paraphrases, so a high `likeness` (cosine) adds to its verdict."""
    hits = [
        hit
        if hit.relevance is None
        else replace(hit, relevance=hit.relevance + max(cosine - LIKE, 0) * LIKENESS_WEIGHT)
        for hit, cosine in zip(hits, chain(likeness, repeat(0.0)), strict=False)
    ]
    verdicts = [hit.relevance for hit in hits if hit.relevance is not None]
    bar = max(FLOOR, max(verdicts, default=FLOOR) - MARGIN)
    passed = [hit for hit in hits if (hit.relevance is not None and hit.relevance >= bar) or _holds_all(hit, message)]
    return [hit for hit in passed if not _is_about_another(hit, message)][:MOST]


def nearest(question: str, hits: Sequence[Hit], likeness: Sequence[float]) -> list[Memory]:
    """The one memory that is closest in meaning, if any is on the subject at all."""
    near = [
        (cosine * LIKENESS_WEIGHT + (hit.relevance or 0), hit.memory)
        for hit, cosine in zip(hits, likeness, strict=True)
        if cosine >= NEAR and not _is_about_another(hit, question)
    ]
    return [max(near, key=lambda pair: pair[0])[1]] if near else []


def subject_words(question: str) -> set[str]:
    return set(search_words(question)) - _KINDS_OF_ANSWER


def names_its_subject(question: str, hit: Hit) -> bool:
    """ "What day is pilates?" is about the household only if someone has spoken of their pilates and its day."""
    subject = subject_words(question)
    return bool(subject) and subject <= hit.matched and hit.memory.kind is Kind.FACT and (hit.relevance or 0) >= FLOOR


def _holds_all(hit: Hit, message: str) -> bool:
    present = {word[:STEM] for word in [*tokens(wording(hit.memory)), *hit.matched]}
    wanted = {word[:STEM] for word in search_words(message)}
    return bool(wanted) and wanted <= present


def _is_about_another(hit: Hit, message: str) -> bool:
    """The reranker takes Mum's birthday for a fair answer about Dad's."""
    asked = _people(message.strip().partition(" ")[2])
    present = {_RELATIVE.get(word, word) for word in tokens(f"{hit.context} {wording(hit.memory)}")}
    return bool(asked and _people(hit.memory.text) and asked.isdisjoint(present))


def _people(text: str) -> set[str]:
    names = key_words(" ".join(re.findall(r"(?<![.!?] )\b[A-Z][a-z]+\b", text)))
    relatives = [word for word in tokens(text) if word in _RELATIVE]
    return {_RELATIVE.get(word, word) for word in names + relatives if word not in MONTHS + WEEKDAYS}


async def judged(models: Models, message: str, lines: Sequence[str]) -> list[int]:
    """The positions of the lines, memories or a profile's, that the chat model finds useful for the message."""
    if not lines:
        return []
    notes = "\n".join(f"{number}. {line[:400]}" for number, line in enumerate(lines, 1))
    messages = [Message("system", JUDGE), Message("user", f"Notes:\n{notes}\n\nMessage: {message}")]
    choice = await models.fill(_Choice, Request(messages, max_tokens=60, tier="fast"))
    return [position for position in range(len(lines)) if choice and position + 1 in choice.helpful]
