"""The memories that one audience may hear. Every search reads through here, so scope comes before ranking."""

import json
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

import apsw
import numpy as np

from muninn.audience import Audience
from muninn.memory import vectors
from muninn.memory.question import UNSPACED
from muninn.memory.records import COLUMNS, Kind, Memory, memory_of

SKETCHES_PER_RESULT = 8
MOST_LINKS = 100
AMONG = "IN (SELECT value FROM json_each(?))"
_BY_WORDS = "memory_words CROSS JOIN memories ON memories.id = memory_words.rowid"


def _holding(words: Collection[str]) -> tuple[str, str, list[str]]:
    """The condition, tables and parameters that select the memories with every word."""
    if any(UNSPACED.search(word) for word in words):  # the index holds a whole run of such text as one word
        return (
            "NOT EXISTS (SELECT 1 FROM json_each(?) WHERE NOT instr(lower(text), value))",
            "memories",
            [json.dumps(list(words))],
        )
    quoted = " ".join('"' + word.replace('"', '""') + '"' for word in words)  # so that none is read as an operator
    return "memory_words MATCH ?", _BY_WORDS, [quoted or '""']


class View:
    def __init__(
        self, sql: apsw.Connection, audience: Audience, kinds: Collection[Kind], embedder: str, corrected: bool = False
    ) -> None:
        """With `corrected`, it holds the memories that are no longer current instead."""
        self._sql = sql
        self.audience = audience
        self._embedder = embedder
        self._of_its_kind = f"memories.kind IN ({', '.join(repr(str(Kind(kind))) for kind in kinds)})"
        if corrected:
            self._of_its_kind += " AND memories.superseded_by NOT NULL"
        # A correction counts only for those who may hear it, or its effect would give it away.
        # The + keeps a search by id, word or time from walking through all memories of the kind.
        self._current = f"""{audience.sql("memories")} AND +({self._of_its_kind})
            AND {"NOT" if corrected else ""} (+memories.superseded_by IS NULL OR EXISTS (
                SELECT 1 FROM memories AS newer WHERE newer.id = memories.superseded_by AND NOT {audience.sql("newer")}
            ))"""

    def _select(self, columns: str, rest: str, *parameters: Any, tables: str = "memories") -> list[Any]:
        return self._sql.execute(f"SELECT {columns} FROM {tables} WHERE {self._current} {rest}", parameters).fetchall()

    def _ids(self, rest: str, *parameters: Any, tables: str = "memories") -> list[int]:
        cursor = self._sql.cursor()
        cursor.row_trace = lambda _cursor, row: row[0]  # there may be thousands, and a dict for each is slow
        found: list[Any] = cursor.execute(
            f"SELECT id FROM {tables} WHERE {self._current} {rest}", parameters
        ).fetchall()
        return found

    def newest(self, limit: int, owner_id: int | None = None) -> list[Memory]:
        """A limit of -1 is none."""
        rest = "AND owner_id = ifnull(?, owner_id) ORDER BY said_at DESC, id DESC LIMIT ?"
        return [memory_of(row) for row in self._select(COLUMNS, rest, owner_id, limit)]

    def get(self, ids: Iterable[int]) -> list[Memory]:
        return [memory_of(row) for row in self._select(COLUMNS, f"AND id {AMONG}", json.dumps(list(ids)))]

    def latest_versions(self, memories: Iterable[Memory]) -> list[Memory]:
        """Each itself, or the correction that now stands for it."""
        line = """AND id IN (WITH RECURSIVE line (id) AS (
                      SELECT ? UNION SELECT superseded_by FROM memories JOIN line USING (id)
                  ) SELECT id FROM line) ORDER BY said_at, id LIMIT 1"""
        latest = []
        for memory in memories:
            for version in map(memory_of, self._select(COLUMNS, line, memory.id)):
                latest += (version.id != memory.id and self.facts_from(version.id)) or [version]
        return latest

    def facts_from(self, turn_id: int) -> list[Memory]:
        rest = "AND +kind = 'fact' AND id IN (SELECT memory_id FROM memory_sources WHERE source_id = ?)"
        return [memory_of(row) for row in self._select(COLUMNS, rest, turn_id)]

    def plain_sources(self, fact_id: int) -> list[Memory]:
        """The turns that a fact came from. None for a correction, whose turn may repeat the old value."""
        rest = """AND id IN (SELECT source_id FROM memory_sources WHERE memory_id = ?1) AND NOT EXISTS (
                      SELECT 1 FROM memories AS older WHERE older.superseded_by IN (?1, memories.id)) ORDER BY id"""
        return [memory_of(row) for row in self._select(COLUMNS, rest, fact_id)]

    def count(self, at_most: int) -> int:
        query = (
            f"SELECT count(*) AS n FROM (SELECT 1 FROM memories WHERE {self._of_its_kind} AND {self._current} LIMIT ?)"
        )
        rows: list[Any] = self._sql.execute(query, (at_most,)).fetchall()
        return int(rows[0]["n"])

    def speakers(self) -> list[str]:
        query = f"""WITH RECURSIVE names (name) AS (  -- hops through the index, where DISTINCT would read all of it
                        SELECT '' UNION ALL
                        SELECT (SELECT min(speaker) FROM memories WHERE speaker > name) FROM names WHERE name NOT NULL
                    ) SELECT name FROM names WHERE name != '' AND EXISTS (
                        SELECT 1 FROM memories WHERE speaker = name AND {self.audience.sql("memories")})"""
        rows: list[Any] = self._sql.execute(query).fetchall()
        return [row["name"] for row in rows]

    def containing(self, word: str, limit: int, among: Iterable[int] | None = None) -> set[int]:
        """The newest that hold some form of the word."""
        condition, tables, parameters = _holding([word])
        key = "memory_words.rowid" if tables == _BY_WORDS else "id"
        within, ids = ("", []) if among is None else (f"AND +{key} {AMONG}", [json.dumps(list(among))])
        rest = f"AND {condition} {within} ORDER BY {key} DESC LIMIT ?"
        return set(self._ids(rest, *parameters, *ids, limit, tables=tables))

    def with_all(self, words: Collection[str]) -> list[int]:
        condition, tables, parameters = _holding(words)
        return self._ids(f"AND {condition} LIMIT 100", *parameters, tables=tables)

    def own_with_all(self, words: Collection[str]) -> list[Memory]:
        """The asker's memories that hold every word, corrected ones too."""
        condition, tables, parameters = _holding(words)
        query = f"""SELECT {COLUMNS} FROM {tables} WHERE {condition} AND owner_id = ?
                    AND {self.audience.sql("memories")} ORDER BY said_at DESC, id DESC"""
        rows: list[Any] = self._sql.execute(query, (*parameters, self.audience.person_id)).fetchall()
        return [memory_of(row) for row in rows]

    def said_between(self, start: datetime, end: datetime, limit: int) -> list[int]:
        return self._ids("AND said_at BETWEEN ? AND ? ORDER BY said_at LIMIT ?", start, end, limit)

    def around(self, ids: Iterable[int], reach: int) -> list[Memory]:
        """These memories, and those within reach of them in their threads."""
        rest = """AND id IN (SELECT value FROM json_each(?1) UNION
                   SELECT near.id FROM json_each(?1) CROSS JOIN memories AS seed ON seed.id = value
                   CROSS JOIN memories AS near ON near.thread = seed.thread
                   AND near.place BETWEEN seed.place - ?2 AND seed.place + ?2)"""
        return [memory_of(row) for row in self._select(COLUMNS, rest, json.dumps(list(ids)), reach)]

    def links(self, ids: Iterable[int]) -> dict[int, list[int]]:
        """The memories one hop away, each with those that lead to it."""
        rest = f"AND memory_id {AMONG} GROUP BY id ORDER BY max(weight) DESC LIMIT {MOST_LINKS}"
        tables = "memory_links CROSS JOIN memories ON id = other_id"
        rows = self._select("id, json_group_array(memory_id) AS leads", rest, json.dumps(list(ids)), tables=tables)
        return {row["id"]: json.loads(row["leads"]) for row in rows}

    def meanings(self, ids: Iterable[int]) -> dict[int, np.ndarray]:
        rows = self._select("id, vector", f"AND +embedder = ? AND id {AMONG}", self._embedder, json.dumps(list(ids)))
        return {row["id"]: vectors.unpacked(row["vector"]) for row in rows}

    def nearest(self, vector: np.ndarray, limit: int) -> dict[int, float]:
        """Ids and cosines, best first. A scan of the sketches picks those worth an exact look."""
        rest = f"AND {self._of_its_kind} AND embedder = ? ORDER BY vec_distance_hamming(vec_bit(sketch), vec_bit(?)) LIMIT ?"
        likely = self._ids(rest, self._embedder, vectors.sketch(vector), limit * SKETCHES_PER_RESULT)
        return dict(list(self.similarities(vector, likely).items())[:limit])

    def similarities(self, vector: np.ndarray, ids: Iterable[int]) -> dict[int, float]:
        rows = self._select(
            "id, 1 - vec_distance_cosine(vec_int8(vector), vec_int8(?)) AS cosine",
            f"AND +embedder = ? AND id {AMONG} ORDER BY cosine DESC",
            *(vectors.packed(vector), self._embedder, json.dumps(list(ids))),
            tables="memories NOT INDEXED",
        )
        return {row["id"]: row["cosine"] for row in rows}
