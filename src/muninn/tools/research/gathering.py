"""From a question to the passages that answer it. The model sees only the question and public pages, and has no tools."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain, zip_longest

import numpy as np
from pydantic import BaseModel

from muninn.errors import MuninnError
from muninn.models.chat import Message, Request
from muninn.services.searxng import Hit
from muninn.toolbox import House
from muninn.tools.research.prompts import PLAN
from muninn.tools.web_search import passages
from muninn.tools.web_search.web import find, read_page
from muninn.words import count

MOST_SOURCES = 10
FIRST_ROUND_SOURCES = 7
MOST_CHARACTERS = 24_000
# Cosine similarities.
RELATED = 0.3
ANSWERS = 0.55
SAME = 0.92


@dataclass(frozen=True)
class Passage:
    source: Hit
    text: str


@dataclass(frozen=True)
class Findings:
    sections: dict[str, list[Passage]]
    """The question first, then its parts. One that nothing answers has no passages."""
    unread: int


class Plan(BaseModel):
    first: str
    second: str
    third: str


class Inquiry:
    def __init__(self, house: House, question: str, report: Callable[[str], None]) -> None:
        self._house = house
        self._question = question
        self._report = report
        self._tried: set[str] = set()
        self._faults: list[str] = []
        self._passages: list[Passage] = []
        self._vectors = np.empty((0, house.embedder.dimensions), np.float32)

    async def gather(self) -> Findings:
        self._report("searching")
        hits = (await find(self._house, self._question)).hits
        if not hits:
            raise MuninnError(f'The search found nothing for "{self._question}". Try other words.')
        self._report("planning")
        parts = await self._plan(hits)
        await self._read([hits, *await self._search(parts)], FIRST_ROUND_SOURCES, parts)
        questions = [self._question, *parts]
        vectors = await self._house.embedder.embed(questions)
        closest = (self._vectors @ vectors.T).max(axis=0, initial=0)
        if gaps := [question for question, score in zip(questions, closest, strict=True) if score < ANSWERS]:
            self._report("filling gaps")
            again = await self._search(f"{self._question} {gap}" for gap in gaps if gap != self._question)
            await self._read([*again, hits], MOST_SOURCES - len(self._tried), gaps)
        if not self._passages:
            raise MuninnError(f"I could read none of the pages that the search found. {self._faults[0]}")
        return Findings(await self._share_out(questions, vectors), len(self._faults))

    async def _plan(self, hits: list[Hit]) -> list[str]:
        """Parts of the question, grounded in what the first search found. Strays and repeats are dropped."""
        titles = "\n".join(f"- {hit.title[:100]}" for hit in hits[:6])
        asked = Message("user", f"Titles:\n{titles}\nTopic: {self._question}")
        plan = await self._house.models.fill(Plan, Request([Message("system", PLAN), asked], max_tokens=120))
        parts = [part[:150] for part in plan.model_dump().values() if part.strip()] if plan else []
        vectors = await self._house.embedder.embed([self._question, *parts])
        alike = vectors @ vectors.T
        return [part for n, part in enumerate(parts, 1) if alike[n, 0] >= RELATED and alike[n, :n].max() < SAME]

    async def _search(self, queries: Iterable[str]) -> list[list[Hit]]:
        """One after another, since engines ban bursts. The first search worked, so a later outage only narrows it."""
        found = []
        for query in queries:
            try:
                found.append((await find(self._house, query)).hits)
            except MuninnError:
                break
        return found

    async def _read(self, searches: list[list[Hit]], most: int, parts: list[str]) -> None:
        by_rank = {hit.url: hit for hit in chain(*zip_longest(*searches)) if hit and hit.url not in self._tried}
        hits = list(by_rank.values())[:most]
        self._tried.update(hit.url for hit in hits)
        self._report(f"reading {count(len(hits), 'page')}")
        for hit, text in zip(hits, await asyncio.gather(*map(self._text_of, hits)), strict=True):
            known = {passage.text for passage in self._passages}
            fresh = [each for each in await asyncio.to_thread(passages.split, text) if each not in known]
            kept = passages.worth_embedding(fresh, " ".join([self._question, *parts]))
            self._vectors = np.vstack([self._vectors, await self._house.embedder.embed(kept)])
            self._passages += [Passage(hit, each) for each in kept]

    async def _text_of(self, hit: Hit) -> str:
        try:
            return (await read_page(self._house, hit.url)).text
        except MuninnError as error:
            self._faults.append(str(error))
            return ""

    async def _share_out(self, questions: list[str], vectors: np.ndarray) -> dict[str, list[Passage]]:
        """The questions take turns to pick their closest passage, so that none is read twice."""
        budget = min(
            passages.reading_budget(await self._house.models.context_size()), MOST_CHARACTERS // len(questions)
        )
        scores = vectors @ self._vectors.T
        closest = scores.max(axis=1)
        floors = np.maximum(RELATED, closest * 0.75)
        sections: dict[str, list[Passage]] = {question: [] for question in questions}
        for _ in range(budget // passages.PASSAGE_CHARACTERS):
            for question, row, floor in zip(questions, scores, floors, strict=True):
                if row[best := int(row.argmax())] >= floor:
                    sections[question].append(self._passages[best])
                    scores[:, best] = -1
        # A part whose passages all went to the others is answered there, and is not left open.
        return {q: sections[q] for q, score in zip(questions, closest, strict=True) if sections[q] or score < RELATED}
