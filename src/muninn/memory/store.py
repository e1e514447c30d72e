"""The store of memories: adding, correcting, erasing, and reading as an audience may."""

import json
import logging
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from dataclasses import fields, replace
from datetime import datetime
from typing import Any, TypeVar

import apsw

from muninn.audience import Audience
from muninn.errors import ModelError
from muninn.memory import ranking, vectors
from muninn.memory.ranking import Hit
from muninn.memory.records import COLUMNS, RECALLED, Draft, Kind, Memory, memory_of
from muninn.memory.view import AMONG, View
from muninn.models import reranker
from muninn.models.embedder import Embedder
from muninn.models.served_embedder import ServedEmbedder
from muninn.store.database import Database

log = logging.getLogger(__name__)
T = TypeVar("T")

RERANKED = 16
CONTEXT_WORDS = 20
QUESTION_CHARACTERS = 2000
VECTORS_AT_ONCE = 64

_DERIVED = """SELECT memory_id FROM memory_sources JOIN family ON source_id = family.id"""
_ORIGINALS = """SELECT source_id FROM family JOIN memory_sources ON memory_id = family.id
                JOIN memories ON memories.id = family.id WHERE +kind = 'fact'"""
_PREDECESSORS = """SELECT memories.id FROM memories JOIN family ON superseded_by = family.id"""
# The index keeps the beginnings of some words as signposts, and may keep one of a word that is gone.
_SIGNPOST_TO_NOTHING = """
    SELECT 1 FROM (SELECT CAST(substr(term, 2) AS TEXT) AS start FROM memory_words_idx) WHERE start != ''
    AND NOT EXISTS (SELECT 1 FROM memory_terms WHERE term >= start AND term <= start || x'ff') LIMIT 1"""


class Memories:
    def __init__(self, db: Database, embedder: Embedder | ServedEmbedder, now: Callable[[], datetime]) -> None:
        self._db = db
        self.embedder = embedder
        self._now = now

    async def add(self, draft: Draft) -> int:
        """Joins the caller's transaction, if there is one. That must not wait for the network,
        so a server's vector comes later, from `fill_vectors`."""
        async with self._db.transaction():
            memory_id = await self._db.write(lambda sql: _known(sql, draft) or _insert(sql, draft))
            if isinstance(self.embedder, Embedder):
                await self._embed(await self.unscoped([memory_id]))
            return memory_id

    async def add_all(self, drafts: Sequence[Draft]) -> int:
        """All or nothing, and without vectors. Returns how many were new."""

        def insert_new(sql: apsw.Connection) -> int:
            owners = _ids({draft.owner_id for draft in drafts})
            stored: Any = sql.execute(f"SELECT {COLUMNS} FROM memories WHERE owner_id {AMONG}", (owners,))
            present = {_identity(memory_of(row)) for row in stored}  # an export comes back with other fingerprints
            return len([_insert(sql, d) for d in drafts if _identity(d) not in present and not _known(sql, d)])

        return await self._db.write(insert_new)

    async def fill_vectors(self) -> None:
        """Embeds whatever this model has not: new imports, or everything after a change of model.
        Each batch is stored as it is made, so an interrupted run loses nothing."""
        stale = "SELECT id FROM memories WHERE embedder < ?1 OR embedder > ?1 LIMIT ?2"
        while rows := await self._db.all(stale, self.embedder.name, VECTORS_AT_ONCE):
            await self._embed(await self.unscoped(row["id"] for row in rows))

    async def _embed(self, memories: Sequence[Memory]) -> None:
        made = await self.embedder.embed([vectors.wording(memory) for memory in memories])
        rows = [
            (self.embedder.name, vectors.sketch(vector), vectors.packed(vector), memory.id)
            for memory, vector in zip(memories, made, strict=True)
        ]
        update = "UPDATE memories SET embedder = ?, sketch = ?, vector = ? WHERE id = ?"
        await self._db.write(lambda sql: sql.executemany(update, rows).fetchall())

    async def add_derived(self, draft: Draft, sources: Collection[int]) -> int | None:
        """Stores what was made from other memories, with the narrowest of their scopes and the draft's own.
        None if a source has meanwhile been erased or corrected, or if no one person may hear them all."""
        async with self._db.transaction():
            found = await self.unscoped(sources)
            private_to = {memory.owner_id for memory in (*found, draft) if not memory.shared}
            if len(found) < len(set(sources)) or any(m.superseded_by for m in found) or len(private_to) > 1:
                return None
            memory_id = await self.add(replace(draft, owner_id=min(private_to), shared=False) if private_to else draft)
            for source in found:
                await self._db.execute("INSERT OR IGNORE INTO memory_sources VALUES (?, ?)", memory_id, source.id)
            return memory_id

    async def supersede(self, old_id: int, new_id: int) -> bool:
        """Retires a memory and the words it came from, and erases what was made from them. Other facts from
        the same words stay. A private correction of a shared memory holds for its owner alone."""
        async with self._db.transaction():
            pair = {memory.id: memory for memory in await self.unscoped([old_id, new_id])}
            if len(pair) < 2 or pair[new_id].superseded_by:
                return False
            if not pair[old_id].shared and pair[old_id].owner_id != pair[new_id].owner_id:
                return False
            kept = await self._family([new_id], _ORIGINALS)
            retired = await self._family([old_id], _ORIGINALS) - kept | {old_id}
            # A private correction never takes the place of a shared one, or others would see the old words again.
            await self._db.execute(
                f"UPDATE memories SET superseded_by = ? WHERE id {AMONG} AND (superseded_by IS NULL OR ?)",
                *(new_id, _ids(retired), pair[new_id].shared),
            )
            stale = await self._family([old_id], _DERIVED) | {
                memory.id
                for memory in await self.unscoped(await self._family(retired, _DERIVED))
                if memory.kind is not Kind.FACT
            }
            await self._delete(stale - retired - kept)
            return True

    async def supersedes_any(self, memory_id: int) -> bool:
        return bool(await self._db.one("SELECT 1 FROM memories WHERE superseded_by = ?", memory_id))

    async def link(self, one_id: int, other_id: int, weight: float) -> None:
        """A search follows a link only to what its audience may hear."""
        await self._db.execute(
            """REPLACE INTO memory_links SELECT a.id, b.id, ?3 FROM memories AS a, memories AS b
               WHERE a.id IN (?1, ?2) AND b.id IN (?1, ?2) AND a.id != b.id""",
            *(one_id, other_id, weight),
        )

    async def touch(self, ids: Iterable[int], now: datetime) -> None:
        """Being used brings a memory back to full strength."""
        statement = f"UPDATE memories SET strength = 1, archived = 0, used_at = ? WHERE id {AMONG}"
        await self._db.execute(statement, now, _ids(ids))

    async def set_shared(self, owner_id: int, memory_id: int, shared: bool) -> bool:
        """Sharing shares that memory alone. Taking it back also hides the words it came from, and all made from them."""
        async with self._db.transaction():
            if not (ids := await self._owned(owner_id, [memory_id])):
                return False
            if not shared:
                affected = await self._family(
                    await self._owned(owner_id, await self._family(ids, _ORIGINALS)), _DERIVED
                )
                ids = await self._owned(owner_id, affected)
                await self._delete(affected - ids)
            await self._db.execute(f"UPDATE memories SET shared = ? WHERE id {AMONG}", shared, _ids(ids))
            return True

    async def copies(self, owner_id: int, ids: Iterable[int]) -> list[Memory]:
        """What `erase` would take: the owner's memories, their earlier versions, the words that they came from,
        and whatever was made from any of these."""
        earlier = await self._family(await self._owned(owner_id, ids), _ORIGINALS, _PREDECESSORS)
        return await self.unscoped(await self._family(await self._owned(owner_id, earlier), _DERIVED))

    async def erase(self, owner_id: int, ids: Iterable[int]) -> list[Memory]:
        """Removes the `copies` from every table here, and returns them."""
        async with self._db.transaction():
            erased = await self.copies(owner_id, ids)
            await self._delete(memory.id for memory in erased)
            return erased

    async def scrub(self) -> None:
        """Leaves no bytes of erased rows in the files, once the caller's transaction has committed."""
        if await self._db.one(_SIGNPOST_TO_NOTHING):
            await self._db.execute("INSERT INTO memory_words (memory_words) VALUES ('rebuild')")
        await self._db.purge_log()

    async def retract(self, owner_id: int, memory_id: int) -> bool:
        """Undoes `add`: what the memory superseded is current again."""
        async with self._db.transaction():
            if ids := await self._owned(owner_id, [memory_id]):
                await self._db.execute("UPDATE memories SET superseded_by = NULL WHERE superseded_by = ?", memory_id)
                await self._delete(ids)
            return bool(ids)

    async def read(self, audience: Audience, work: Callable[[View], T], kinds: Collection[Kind] = RECALLED) -> T:
        """Runs queries on the current memories, archived ones included, that the audience may hear."""
        return await self._db.read(lambda sql: work(View(sql, audience, kinds, self.embedder.name)))

    async def similar(
        self, audience: Audience, text: str, limit: int = 10, kinds: Collection[Kind] = RECALLED
    ) -> list[tuple[Memory, float]]:
        """The nearest in meaning, each with its cosine."""
        [vector] = await self.embedder.embed([text])

        def nearest(view: View) -> list[tuple[Memory, float]]:
            cosines = view.nearest(vector, limit)
            return sorted(((m, cosines[m.id]) for m in view.get(cosines)), key=lambda pair: -pair[1])

        return await self.read(audience, nearest, kinds)

    async def search(
        self, audience: Audience, query: str, limit: int = 10, kinds: Collection[Kind] = RECALLED
    ) -> list[Memory]:
        """Best first, with no cut-off."""
        return [hit.memory for hit in await self.rank(audience, query, limit, kinds)]

    async def rank(
        self,
        audience: Audience,
        query: str,
        limit: int = 10,
        kinds: Collection[Kind] = RECALLED,
        now: datetime | None = None,
        corrected: bool = False,
    ) -> list[Hit]:
        """`search`, with the reasons. If a model cannot be had, the other signals still rank.
        With `corrected`, it ranks the memories that are no longer current, which must not be shown."""

        async def read(work: Callable[[View], T]) -> T:
            return await self._db.read(lambda sql: work(View(sql, audience, kinds, self.embedder.name, corrected)))

        query, now = query[:QUESTION_CHARACTERS].encode(errors="replace").decode(), now or self._now()
        if not await read(lambda view: view.count(1)):
            return []
        question = await read(lambda view: ranking.question_for(view, query, now))
        vector = await _if_available(self.embedder.embed_question(question.topic))
        hits = await read(lambda view: ranking.Ranking(view, question, vector, now).best(max(limit, RERANKED)))
        verdicts = await _if_available(reranker.relevance(query, [_passage(hit) for hit in hits[:RERANKED]]))
        hits = ranking.with_relevance(hits, verdicts or [])
        leading = await read(lambda view: ranking.newer_first(view, hits[:RERANKED]))
        return [*leading, *hits[RERANKED:]][:limit]

    async def without_repeats(self, found: Sequence[Memory]) -> list[Memory]:
        """Leaves out what only says another of them again: the same words, or the source of a fact."""
        repeats: set[int] = set()
        for memory in found:
            repeats |= await self._family([memory.id], _ORIGINALS) - {memory.id}
        unique: dict[tuple[str, str], Memory] = {}
        for memory in found:
            if memory.id not in repeats:
                unique.setdefault((memory.speaker, memory.text.casefold()), memory)
        return list(unique.values())

    async def unscoped(self, ids: Iterable[int]) -> list[Memory]:
        """For upkeep, which has no audience. Nothing read here may be shown to anyone."""
        rows = await self._db.all(f"SELECT {COLUMNS} FROM memories WHERE id {AMONG} ORDER BY id", _ids(ids))
        return [memory_of(row) for row in rows]

    async def _family(self, ids: Iterable[int], *relations: str) -> set[int]:
        """The ids, and all that the relations reach from them."""
        steps = " UNION ".join(["SELECT value FROM json_each(?)", *relations])
        rows = await self._db.all(f"WITH RECURSIVE family (id) AS ({steps}) SELECT id FROM family", _ids(ids))
        return {row["id"] for row in rows}

    async def _owned(self, owner_id: int, ids: Iterable[int]) -> set[int]:
        return {memory.id for memory in await self.unscoped(ids) if memory.owner_id == owner_id}

    async def _delete(self, ids: Iterable[int]) -> None:
        await self._db.execute(f"DELETE FROM memories WHERE id {AMONG}", _ids(ids))


async def _if_available(work: Awaitable[T]) -> T | None:
    try:
        return await work
    except ModelError as error:
        log.warning("Searching without a model: %s", error)
        return None


def _passage(hit: Hit) -> str:
    return " ".join([*hit.context.split()[-CONTEXT_WORDS:], vectors.wording(hit.memory)])


def _identity(draft: Draft) -> int:
    return hash((draft.owner_id, draft.said_at.timestamp(), draft.speaker, draft.text))


def _known(sql: apsw.Connection, draft: Draft) -> int | None:
    query = "SELECT id FROM memories WHERE owner_id = ? AND fingerprint = ?"
    rows: list[Any] = sql.execute(query, (draft.owner_id, draft.fingerprint)).fetchall()
    return int(rows[0]["id"]) if rows else None


def _insert(sql: apsw.Connection, draft: Draft) -> int:
    columns = {field.name: getattr(draft, field.name) for field in fields(Draft)} | {"used_at": draft.said_at}
    sql.execute(
        f"""INSERT INTO memories ({", ".join(columns)}, place) VALUES (:{", :".join(columns)},
            (SELECT ifnull(max(place), 0) + 1 FROM memories WHERE thread = :thread))""",
        columns,
    )
    return sql.last_insert_rowid()


def _ids(ids: Iterable[int]) -> str:
    return json.dumps(list(ids))
