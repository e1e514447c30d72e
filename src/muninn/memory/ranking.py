"""Which memories suit a question best: words, meaning, who, when and what was said around them, as one sum."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import numpy as np

from muninn.memory.question import TELLS_WHEN, Question, read_question
from muninn.memory.records import Kind, Memory
from muninn.memory.view import View
from muninn.words import tokens

SEEDS = 80
"""How many each of words, meaning and days puts forward."""
COMMON = 3000
"""A word in this many memories says little, so only the newest of them are put forward for it."""
NEIGHBOURS = {-1: 0.7, 1: 0.5, -2: 0.5, 2: 0.3}
"""What a word counts for when it is in a nearby turn. An answer seldom repeats the words of its question."""
WEIGHTS = {
    "words": 4.0,
    "meaning": 5.0,
    "thread_words": 1.0,
    "thread_meaning": 6.0,
    "answers": 3.5,
    "nearby_meaning": 2.0,
    "linked": 1.5,
    "who": 2.5,
    "day": 3.0,
    "days_after": 1.5,
    "tells_when": 2.5,
    "substance": 1.0,
    "opens": 0.5,
}
RERANKER_WEIGHT = 0.3
TOLD_WITHIN = timedelta(8)  # people speak of a day during the week after it
FULL_WORDS = 30  # a fact counts as a turn of this length: it is short, but all substance
SAME_SUBJECT = 0.5
STILL_AN_ANSWER = 8.0
"""How much less relevant a correction may be: "we moved it" reads less like an answer than "it is in"."""


@dataclass(frozen=True)
class Hit:
    memory: Memory
    score: float
    matched: frozenset[str]
    """The question's words that it holds, and the names that it is about."""
    context: str = ""
    """The turn before it, if that asked something."""
    relevance: float | None = None
    """The reranker's verdict, where it gave one."""


def question_for(view: View, text: str, now: datetime) -> Question:
    return read_question(text, view.speakers(), now.date())


class Ranking:
    """The candidates for one question. It is built and used on the database's reading thread."""

    def __init__(self, view: View, question: Question, vector: np.ndarray | None, now: datetime) -> None:
        self._view = view
        self._question = question
        self._span = [datetime.combine(day, datetime.min.time(), now.tzinfo) for day in question.days or ()]
        self._holders = {word: view.containing(word, COMMON) for word in question.words}
        total = view.count(10 * COMMON)
        self._rarity = {w: math.log(1 + (total + 1) / (len(ids) + 0.5)) for w, ids in self._holders.items()}

        seeds = self._seeds(vector)
        self._links = view.links(seeds)
        self._memories = {m.id: m for m in view.around([*seeds, *self._links], reach=max(NEIGHBOURS))}
        self._places = {(m.thread or "", m.place): m.id for m in self._memories.values() if m.thread}
        for word in [word for word, ids in self._holders.items() if len(ids) == COMMON]:
            self._holders[word] = view.containing(word, COMMON, among=self._memories)
        self._cosines = {} if vector is None else view.similarities(vector, self._memories)
        self._ordinary = min(list(self._cosines.values())[:100], default=0.0)

    def best(self, limit: int) -> list[Hit]:
        memories = list(self._memories.values())
        if not memories:
            return []
        scores = np.sum([WEIGHTS[name] * np.array(signal) for name, signal in self._signals(memories).items()], axis=0)
        order = sorted(zip(scores, memories, strict=True), key=lambda pair: (-pair[0], -pair[1].id))
        return [self._hit(memory, float(score)) for score, memory in order[:limit]]

    def _seeds(self, vector: np.ndarray | None) -> list[int]:
        by_words: defaultdict[int, float] = defaultdict(float)
        for word, ids in self._holders.items():
            for memory_id in ids:
                by_words[memory_id] += self._rarity[word]
        seeds = sorted(by_words, key=lambda memory_id: (-by_words[memory_id], -memory_id))[:SEEDS]
        if vector is not None:
            seeds += self._view.nearest(vector, SEEDS)
        if self._span:
            seeds += self._view.said_between(self._span[0], self._span[1] + TOLD_WITHIN, SEEDS)
        return seeds

    def _signals(self, memories: list[Memory]) -> dict[str, list[float]]:
        threads: defaultdict[object, set[int]] = defaultdict(set)
        for memory in memories:
            threads[memory.thread or memory.id].add(memory.id)
        words_in = {
            thread: sum(self._rarity[word] for word, ids in self._holders.items() if ids & members)
            for thread, members in threads.items()
        }
        meaning_in = {thread: max(self._cosines.get(i, 0) for i in members) for thread, members in threads.items()}
        return {
            "words": _scaled([self._words(m) for m in memories]),
            "meaning": [self._cosines.get(m.id, self._ordinary) for m in memories],
            "thread_words": _scaled([words_in[m.thread or m.id] for m in memories]),
            "thread_meaning": [meaning_in[m.thread or m.id] or self._ordinary for m in memories],
            "answers": [self._stands_out(self._asking(m)) for m in memories],
            "nearby_meaning": [sum(self._stands_out(self._near(m, step)) for step in (-2, 1)) for m in memories],
            "linked": [max(map(self._stands_out, self._links.get(m.id, [None]))) for m in memories],
            "who": [self._is_by_or_about(m) for m in memories],
            "day": [self._is_within(m, timedelta(2)) for m in memories],
            "days_after": [self._is_within(m, TOLD_WITHIN) for m in memories],
            "tells_when": [self._question.asks_when and _tells_when(m) for m in memories],
            "substance": [math.log(_length(m) + 1) for m in memories],
            "opens": [not m.thread or m.place == 1 for m in memories],
        }

    def _near(self, memory: Memory, step: int) -> int | None:
        return self._places.get((memory.thread or "", (memory.place or 0) + step))

    def _asking(self, memory: Memory) -> int | None:
        """The turn before, if that asked something."""
        before = self._near(memory, -1)
        return before if before and "?" in self._memories[before].text else None

    def _stands_out(self, memory_id: int | None) -> float:
        return max(self._cosines.get(memory_id or 0, 0) - self._ordinary, 0)

    def _words(self, memory: Memory) -> float:
        shares = [(memory.id, 1.0), *((self._near(memory, step), share) for step, share in NEIGHBOURS.items())]
        return sum(
            self._rarity[word] * next((share for memory_id, share in shares if memory_id in ids), 0)
            for word, ids in self._holders.items()
        )

    def _is_by_or_about(self, memory: Memory) -> bool:
        if self._question.speakers:
            return any(_is_by_or_about(memory, name) for name in self._question.speakers)
        return self._question.about_asker and memory.owner_id == self._view.audience.person_id

    def _is_within(self, memory: Memory, slack: timedelta) -> bool:
        moments = filter(None, (memory.said_at, memory.true_from))
        return bool(self._span) and any(self._span[0] <= moment < self._span[1] + slack for moment in moments)

    def _hit(self, memory: Memory, score: float) -> Hit:
        matched = [word for word, ids in self._holders.items() if memory.id in ids]
        matched += [name for name in self._question.speakers if _is_by_or_about(memory, name)]
        matched += ["my"] if self._question.about_asker and self._is_by_or_about(memory) else []
        before = self._asking(memory)
        return Hit(memory, score, frozenset(matched), self._memories[before].text if before else "")


def _scaled(values: list[float]) -> list[float]:
    highest = max(values) or 1
    return [value / highest for value in values]


def _length(memory: Memory) -> int:
    return min(memory.text.count(" ") + 1, 2 * FULL_WORDS) if memory.kind is Kind.TURN else FULL_WORDS


def _tells_when(memory: Memory) -> bool:
    return bool(memory.true_from or TELLS_WHEN.search(memory.text))


def _is_by_or_about(memory: Memory, name: str) -> bool:
    """Being addressed ("thanks, Ada!") is neither."""
    spoken_of = rf"(?i)(?<!, )\b{re.escape(tokens(name)[0])}(?:['’]s)? (?!- )\w"
    return memory.speaker == name or bool(re.search(spoken_of, memory.text))


def with_relevance(hits: list[Hit], relevances: list[float]) -> list[Hit]:
    """Reorders the leading hits by adding the reranker's verdicts."""
    judged = [
        replace(hit, relevance=relevance, score=hit.score + RERANKER_WEIGHT * relevance)
        for hit, relevance in zip(hits, relevances, strict=False)
    ]
    return [*sorted(judged, key=lambda hit: -hit.score), *hits[len(judged) :]]


def newer_first(view: View, hits: list[Hit]) -> list[Hit]:
    """A newer fact goes ahead of what it may correct: an older memory on the same subject that fits the question's
    words no better. This holds from the moment that it is told, before any model has compared the two."""
    meanings = view.meanings(hit.memory.id for hit in hits)

    def may_correct(new: Hit, old: Hit) -> bool:
        one, other = meanings.get(new.memory.id), meanings.get(old.memory.id)
        return (
            new.memory.kind is Kind.FACT
            and (new.memory.said_at, new.memory.id) > (old.memory.said_at, old.memory.id)
            and bool(old.matched)
            and new.matched >= old.matched
            and (new.relevance or 0) >= (old.relevance or 0) - STILL_AN_ANSWER
            and (one is None or other is None or one @ other >= SAME_SUBJECT)
        )

    ordered: list[Hit] = []
    for hit in hits:
        place = next((place for place, old in enumerate(ordered) if may_correct(hit, old)), len(ordered))
        verdicts = [each.relevance for each in (hit, *ordered[place : place + 1]) if each.relevance is not None]
        ordered.insert(place, replace(hit, relevance=max(verdicts, default=None)))
    return ordered
