"""Stored facts. Every query here applies the audience's scope before it ranks."""

from dataclasses import dataclass
from datetime import datetime

from muninn.audience import Audience
from muninn.models.embedder import Embedder
from muninn.store.database import Database

MIGRATIONS = [
    """CREATE TABLE memories (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        owner_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        shared INTEGER NOT NULL,
        text TEXT NOT NULL,
        said_at REAL NOT NULL,
        vector BLOB NOT NULL
    )"""
]


@dataclass(frozen=True)
class Memory:
    id: int
    owner_id: int
    text: str
    similarity: float


class Memories:
    def __init__(self, db: Database, embedder: Embedder) -> None:
        self._db = db
        self._embedder = embedder

    async def add(self, owner_id: int, text: str, shared: bool, at: datetime) -> int:
        [vector] = await self._embedder.embed([text])
        return await self._db.insert(
            "memories", owner_id=owner_id, shared=shared, text=text, said_at=at, vector=vector.tobytes()
        )

    async def search(self, audience: Audience, query: str, limit: int = 10) -> list[Memory]:
        scope = audience.sql("memories")
        if not await self._db.one(f"SELECT 1 FROM memories WHERE {scope} LIMIT 1"):
            return []
        [vector] = await self._embedder.embed([query])
        rows = await self._db.all(
            f"""SELECT id, owner_id, text, 1 - vec_distance_cosine(vector, ?) AS similarity
                FROM memories WHERE {scope} ORDER BY similarity DESC LIMIT ?""",
            *(vector.tobytes(), limit),
        )
        return [Memory(**row) for row in rows]

    async def set_shared(self, owner_id: int, memory_id: int, shared: bool) -> bool:
        statement = "UPDATE memories SET shared = ? WHERE id = ? AND owner_id = ? RETURNING id"
        return bool(await self._db.execute(statement, shared, memory_id, owner_id))

    async def erase(self, owner_id: int, memory_id: int) -> bool:
        return bool(
            await self._db.execute(
                "DELETE FROM memories WHERE id = ? AND owner_id = ? RETURNING id", memory_id, owner_id
            )
        )
