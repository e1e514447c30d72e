"""The durable job table, and the loop that runs what is due."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from muninn.messages import new_id
from muninn.models.queue import in_background
from muninn.ports import Clock
from muninn.store.database import Database, Row, moment

log = logging.getLogger(__name__)

MIGRATIONS = [
    """CREATE TABLE jobs (
        key TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        due REAL NOT NULL,
        payload TEXT NOT NULL,
        person_id INTEGER REFERENCES people ON DELETE CASCADE,
        failures INTEGER NOT NULL DEFAULT 0,
        version TEXT NOT NULL  -- changes when a job is replaced, so that its old run cannot finish it
    );
    CREATE INDEX jobs_by_due ON jobs (due);
    CREATE INDEX jobs_by_kind ON jobs (kind, due)"""
]
MAX_AT_ONCE_PER_KIND = 16
LONGEST_SLEEP_SECONDS = 1.0  # notices a changed clock, and jobs that another process added
LONGEST_RETRY = timedelta(minutes=30)


@dataclass(frozen=True)
class Job:
    key: str
    kind: str
    due: datetime
    payload: dict[str, Any]
    person_id: int | None
    failures: int
    version: str


def _job(row: Row) -> Job:
    fields: Row = row | {"due": moment(row["due"]), "payload": json.loads(row["payload"])}
    return Job(**fields)


@dataclass(frozen=True)
class Handler:
    run: Callable[[Job], Awaitable[datetime | None]]
    """Returns when to run again, or None when the job is done. A failure is retried with back-off."""
    atomic: bool = False
    """Its writes commit together with its completion, so it takes effect exactly once."""


class Jobs:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self.handlers: dict[str, Handler] = {}
        self._running: dict[str, tuple[Job, asyncio.Task[None]]] = {}
        self._hurried: set[str] = set()
        self._changed = asyncio.Event()

    async def add(
        self,
        kind: str,
        payload: dict[str, Any] | None = None,
        *,
        due: datetime | None = None,
        key: str | None = None,
        person_id: int | None = None,
        replace: bool = True,
    ) -> str:
        """Schedule a job, within the caller's transaction if there is one. A key names at most one job."""
        key = key or new_id()
        await self._db.execute(
            f"INSERT OR {'REPLACE' if replace else 'IGNORE'} INTO jobs VALUES (?, ?, ?, ?, ?, 0, ?)",
            *(key, kind, due or self._clock.now(), json.dumps(payload or {}), person_id, new_id()),
        )
        self._db.after_commit(self._changed.set)
        return key

    async def cancel(self, key: str) -> bool:
        """Remove a job, and stop it if it is running."""
        removed = await self._db.execute("DELETE FROM jobs WHERE key = ? RETURNING key", key)
        if key in self._running and (task := self._running[key][1]) is not asyncio.current_task():
            self._db.after_commit(task.cancel)
        return bool(removed)

    async def waiting(self, kind: str) -> list[Job]:
        return [_job(row) for row in await self._db.all("SELECT * FROM jobs WHERE kind = ? ORDER BY due", kind)]

    async def hurry(self, kind: str, person_id: int | None) -> None:
        """Make a person's jobs of one kind due now. One that is running runs again at once, unless it finishes."""
        self._hurried |= {
            key for key, (job, _) in self._running.items() if (job.kind, job.person_id) == (kind, person_id)
        }
        await self._db.execute(
            "UPDATE jobs SET due = min(due, ?) WHERE kind = ? AND person_id IS ?", self._clock.now(), kind, person_id
        )
        self._db.after_commit(self._changed.set)

    async def run_forever(self) -> None:
        try:
            while True:
                self._changed.clear()
                await self._start_due()
                with suppress(TimeoutError):
                    async with asyncio.timeout(LONGEST_SLEEP_SECONDS):
                        await self._changed.wait()
        finally:
            tasks = [task for _, task in self._running.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def run_due(self) -> None:
        """Run until nothing is due. For tests and simulations, where no server is looping."""
        while await self._start_due() or self._running:
            await asyncio.gather(*(task for _, task in self._running.values()), return_exceptions=True)

    async def run_now(self, kind: str) -> None:
        """Run every job of one kind here, for work that cannot wait for a server."""
        await asyncio.gather(*map(self._run, await self.waiting(kind)))

    async def _start_due(self) -> int:
        busy = [job.kind for job, _ in self._running.values()]
        rows = await self._db.all(
            """SELECT * FROM jobs WHERE rowid IN (
                 SELECT id FROM (SELECT rowid AS id, row_number() OVER (PARTITION BY kind ORDER BY due, rowid) AS place
                                 FROM jobs WHERE due <= ? AND key NOT IN (SELECT value FROM json_each(?)))
                 WHERE place <= ?) ORDER BY due, rowid""",
            *(self._clock.now(), json.dumps(list(self._running)), MAX_AT_ONCE_PER_KIND),
        )
        already = len(busy)
        for job in map(_job, rows):
            if job.kind in self.handlers and busy.count(job.kind) < MAX_AT_ONCE_PER_KIND:
                busy.append(job.kind)
                task = asyncio.create_task(self._run(job))
                self._running[job.key] = (job, task)
                task.add_done_callback(partial(self._finished, job.key))
        return len(busy) - already

    def _finished(self, key: str, _task: object) -> None:
        del self._running[key]
        self._hurried.discard(key)
        self._changed.set()

    async def _run(self, job: Job) -> None:
        in_background.set(True)
        handler = self.handlers[job.kind]
        try:
            async with self._db.transaction() if handler.atomic else nullcontext():
                if await self._db.one("SELECT 1 FROM jobs WHERE key = ? AND version = ?", job.key, job.version):
                    await self._settle(job, await handler.run(job), failures=0)
        except Exception:
            log.exception("Job %s failed", job.kind)
            delay = min(timedelta(seconds=5 * 2 ** min(job.failures, 10)), LONGEST_RETRY)
            try:
                await self._settle(job, self._clock.now() + delay, job.failures + 1)
            except Exception:
                await asyncio.sleep(delay.total_seconds())  # the store itself is failing: back off in memory

    async def _settle(self, job: Job, again: datetime | None, failures: int) -> None:
        if again is None:
            await self._db.execute("DELETE FROM jobs WHERE key = ? AND version = ?", job.key, job.version)
        else:
            await self._db.execute(
                "UPDATE jobs SET due = ?, failures = ? WHERE key = ? AND version = ?",
                *(job.due if job.key in self._hurried else again, failures, job.key, job.version),
            )
