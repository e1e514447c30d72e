"""The memories that still await some work. A task is ticked off in the transaction that stores its result."""

from enum import StrEnum

from muninn.memory.records import COLUMNS, Memory, memory_of
from muninn.store.database import Database

MIGRATIONS = [
    """CREATE TABLE memory_backlog (
        memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        task TEXT NOT NULL,
        PRIMARY KEY (memory_id, task)
    ) WITHOUT ROWID"""
]


class Task(StrEnum):
    READ = "read"
    """Find a turn's facts, or what a fact corrects."""
    CONNECT = "connect"
    SUMMARISE = "summarise"


class Backlog:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def add(self, memory_id: int, *tasks: Task) -> None:
        for task in tasks:
            await self._db.execute(
                "INSERT OR IGNORE INTO memory_backlog SELECT id, ? FROM memories WHERE id = ?", task, memory_id
            )

    async def waiting(self, task: Task, limit: int = 500) -> list[Memory]:
        """Oldest first."""
        rows = await self._db.all(
            f"SELECT {COLUMNS} FROM memory_backlog JOIN memories ON id = memory_id WHERE task = ? ORDER BY memory_id LIMIT ?",
            *(task, limit),
        )
        return [memory_of(row) for row in rows]

    async def tick_off(self, memory_id: int, task: Task) -> bool:
        """False if it was done already, or the memory has been erased."""
        statement = "DELETE FROM memory_backlog WHERE memory_id = ? AND task = ? RETURNING task"
        return bool(await self._db.execute(statement, memory_id, task))
