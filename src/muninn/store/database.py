"""The SQLite connection, kept off the event loop."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

import apsw
import sqlite_vec

from muninn.errors import MuninnError

Row = dict[str, Any]
T = TypeVar("T")

BUSY_WAIT_MS = 30_000
PURGE_WAIT_MS = 1000


class StoreError(MuninnError):
    """The database could not be read or written. Nothing of the failed change is kept."""


def moment(seconds: float) -> datetime:
    """A stored time. Any `datetime` given as a parameter is stored as seconds since 1970."""
    return datetime.fromtimestamp(seconds, UTC)


@contextmanager
def read_only(path: Path) -> Iterator[apsw.Connection]:
    """A connection of the calling thread's own, which never creates or changes the database."""
    with closing(apsw.Connection(str(path), flags=apsw.SQLITE_OPEN_READONLY)) as connection:
        connection.set_busy_timeout(BUSY_WAIT_MS)
        connection.row_trace = _as_dict
        yield connection


class _Worker:
    """A connection and the one thread that may touch it."""

    def __init__(self, location: str) -> None:
        self.thread = ThreadPoolExecutor(1, "store")
        self.connection = connection = apsw.Connection(location)
        connection.set_busy_timeout(BUSY_WAIT_MS)
        connection.transaction_mode = "IMMEDIATE"
        connection.enable_load_extension(True)
        connection.load_extension(sqlite_vec.loadable_path())
        connection.enable_load_extension(False)
        connection.pragma("synchronous", "full")
        connection.pragma("secure_delete", True)
        connection.pragma("recursive_triggers", True)
        connection.pragma("temp_store", "memory")
        connection.row_trace = _as_dict
        connection.convert_binding = _as_seconds

    async def run(self, work: Callable[[apsw.Connection], T]) -> T:
        future = asyncio.get_running_loop().run_in_executor(self.thread, work, self.connection)
        try:
            return await asyncio.shield(future)  # a queued COMMIT or ROLLBACK must never be dropped
        except (apsw.FullError, apsw.IOError) as error:
            raise StoreError(f"I could not save that: {error}. Free some disk space and try again.") from error
        except apsw.BusyError as error:
            raise StoreError("Another program is holding the database. Close it and try again.") from error


def _as_dict(cursor: apsw.Cursor, row: tuple[Any, ...]) -> Row:
    return {column[0]: value for column, value in zip(cursor.get_description(), row, strict=True)}


def _as_seconds(_cursor: apsw.Cursor, _position: int, value: Any) -> float:
    if not isinstance(value, datetime) or value.tzinfo is None:
        raise TypeError(f"cannot store a {type(value).__name__}; a datetime needs a zone")
    return value.timestamp()


class Database:
    """One writer and one reader, so that a long write never holds up a read.
    With no path it lives in memory, and checks no foreign keys."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        try:
            self._writer = self._reader = _Worker(str(path or ":memory:"))
            if path:
                self._writer.connection.execute("PRAGMA journal_mode = wal; PRAGMA foreign_keys = on").fetchall()
                self._reader = _Worker(str(path))
        except apsw.Error as error:
            raise StoreError(f"I cannot open {path}: {error}. Check the disk, or restore a backup.") from error
        self._lock = asyncio.Lock()
        self._holder: asyncio.Task[Any] | None = None
        self._after_commit: list[Callable[[], object]] = []
        self._purge_due = False
        self.transaction_began = 0.0
        """When the newest transaction began, by the clock that SQLite itself reads."""

    @property
    def _in_transaction(self) -> bool:
        return self._holder is not None and self._holder is asyncio.current_task()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        """All of this task's writes inside commit together. An inner transaction joins the outer one.
        Other writers wait meanwhile, so never wait for a model or the network in here."""
        if self._in_transaction:
            yield
            return
        async with self._lock:
            self._holder, self._after_commit = asyncio.current_task(), []
            try:
                await self._writer.run(lambda sql: sql.execute("BEGIN IMMEDIATE"))
                self.transaction_began = time.time()
                yield
                await self._writer.run(lambda sql: sql.execute("COMMIT"))
            except BaseException:
                await self._writer.run(lambda sql: sql.in_transaction and sql.execute("ROLLBACK"))
                raise
            finally:
                self._holder = None
            for callback in self._after_commit:
                callback()
            if self._purge_due:
                self._purge_due = not await self._writer.run(_empty_log)

    def after_commit(self, callback: Callable[[], object]) -> None:
        """Call back once this task's writes can be seen by others."""
        if self._in_transaction:
            self._after_commit.append(callback)
        else:
            callback()

    async def read(self, work: Callable[[apsw.Connection], T]) -> T:
        """Run a function of many queries on the reading thread."""
        return await (self._writer if self._in_transaction else self._reader).run(work)

    async def write(self, work: Callable[[apsw.Connection], T]) -> T:
        """Run a function of many statements on the writing thread, all or nothing."""

        def atomically(sql: apsw.Connection) -> T:
            with sql:
                result = work(sql)
            return result  # noqa: RET504  (mypy cannot tell that the block never swallows an error)

        if self._in_transaction:
            return await self._writer.run(work)
        async with self._lock:
            return await self._writer.run(atomically)

    async def execute(self, statement: str, *parameters: Any) -> list[Row]:
        """Change something. The rows are those of its RETURNING clause."""
        return await self.write(lambda sql: _rows(sql, statement, parameters))

    async def insert(self, table: str, **columns: Any) -> int:
        marks = ", ".join("?" * len(columns))
        statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks}) RETURNING rowid AS id"
        return int((await self.execute(statement, *columns.values()))[0]["id"])

    async def all(self, query: str, *parameters: Any) -> list[Row]:
        return await self.read(lambda sql: _rows(sql, query, parameters))

    async def one(self, query: str, *parameters: Any) -> Row | None:
        return next(iter(await self.all(query, *parameters)), None)

    async def purge_log(self) -> None:
        """Empty the write-ahead log, which still holds the bytes of erased rows. In a transaction, this happens
        on commit. If a long read, such as a backup, is in the way, each later transaction tries again."""
        async with self.transaction():
            self._purge_due = True

    def close(self) -> None:
        for worker in {self._reader, self._writer}:
            worker.thread.shutdown()
            worker.connection.close()


def _empty_log(sql: apsw.Connection) -> bool:
    sql.set_busy_timeout(PURGE_WAIT_MS)
    try:
        sql.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)
    except apsw.Error:
        return False
    finally:
        sql.set_busy_timeout(BUSY_WAIT_MS)
    return True


def _rows(sql: apsw.Connection, statement: str, parameters: tuple[Any, ...]) -> list[Any]:
    return sql.execute(statement, parameters).fetchall()
