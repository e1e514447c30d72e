"""The memories that one audience may hear. Every search reads through here, so scope comes before ranking."""

import json
from collections.abc import Collection, Iterable
from typing import Any

import apsw
import numpy as np

from muninn.audience import Audience
from muninn.memory import vectors
from muninn.memory.records import COLUMNS, Kind, Memory, memory_of

SKETCHES_PER_RESULT = 8
AMONG = "IN (SELECT value FROM json_each(?))"


class View:
    def __init__(self, sql: apsw.Connection, audience: Audience, kinds: Collection[Kind], embedder: str) -> None:
        self._sql = sql
        self._embedder = embedder
        # A correction counts only for those who may hear it, or its effect would give it away.
        self._visible = f"""{audience.sql("memories")}
            AND memories.kind IN ({", ".join(f"'{Kind(kind)}'" for kind in kinds)})
            AND (memories.superseded_by IS NULL OR EXISTS (
                SELECT 1 FROM memories AS newer WHERE newer.id = memories.superseded_by AND NOT {audience.sql("newer")}
            ))"""

    def _select(self, columns: str, rest: str, *parameters: Any, tables: str = "memories") -> list[Any]:
        return self._sql.execute(f"SELECT {columns} FROM {tables} WHERE {self._visible} {rest}", parameters).fetchall()

    def newest(self, limit: int, owner_id: int | None = None) -> list[Memory]:
        rest = "AND owner_id = ifnull(?, owner_id) ORDER BY said_at DESC, id DESC LIMIT ?"
        return [memory_of(row) for row in self._select(COLUMNS, rest, owner_id, limit)]

    def get(self, ids: Iterable[int]) -> list[Memory]:
        return [memory_of(row) for row in self._select(COLUMNS, f"AND id {AMONG}", json.dumps(list(ids)))]

    def nearest(self, vector: np.ndarray, limit: int) -> dict[int, float]:
        """Ids and cosines, best first. A scan of the sketches picks those worth an exact look."""
        rest = "AND embedder = ? ORDER BY vec_distance_hamming(vec_bit(sketch), vec_bit(?)) LIMIT ?"
        rows = self._select("id", rest, self._embedder, vectors.sketch(vector), limit * SKETCHES_PER_RESULT)
        return dict(list(self.similarities(vector, (row["id"] for row in rows)).items())[:limit])

    def similarities(self, vector: np.ndarray, ids: Iterable[int]) -> dict[int, float]:
        rows = self._select(
            "id, 1 - vec_distance_cosine(vec_int8(vector), vec_int8(?)) AS cosine",
            f"AND +embedder = ? AND id {AMONG} ORDER BY cosine DESC",
            *(vectors.packed(vector), self._embedder, json.dumps(list(ids))),
            tables="memories NOT INDEXED",
        )
        return {row["id"]: row["cosine"] for row in rows}
