"""The line in front of a model server: people first."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")

in_background: ContextVar[bool] = ContextVar("in_background", default=False)
"""Set by the job runner, so that everything a job asks of a model gives way to people."""

QUIET_SECONDS = 3.0  # a person's turn is several calls, and a reply is often followed by another message


class ModelQueue:
    def __init__(self, quiet_seconds: float = QUIET_SECONDS) -> None:
        self._quiet_seconds = quiet_seconds
        self._server = asyncio.Lock()
        self._people = 0
        self._quiet = asyncio.Event()
        self._quiet.set()
        self._quiet_timer: asyncio.TimerHandle | None = None
        self._background: set[asyncio.Task[Any]] = set()

    async def run(self, call: Callable[[], Awaitable[T]]) -> T:
        if in_background.get():
            return await self._when_quiet(call)
        with self._person_waiting():
            return await self._exclusively(call)

    async def _exclusively(self, call: Callable[[], Awaitable[T]]) -> T:
        async with self._server:
            return await call()

    async def _when_quiet(self, call: Callable[[], Awaitable[T]]) -> T:
        while True:
            await self._quiet.wait()
            if self._people:
                continue
            attempt = asyncio.create_task(self._exclusively(call))
            self._background.add(attempt)
            try:
                await asyncio.wait([attempt])
                if not attempt.cancelled():
                    return attempt.result()
            finally:
                attempt.cancel()
                self._background.discard(attempt)

    @contextmanager
    def _person_waiting(self) -> Iterator[None]:
        self._people += 1
        self._quiet.clear()
        if self._quiet_timer:
            self._quiet_timer.cancel()
        for attempt in self._background:
            attempt.cancel()
        try:
            yield
        finally:
            self._people -= 1
            if not self._people:
                self._quiet_timer = asyncio.get_running_loop().call_later(self._quiet_seconds, self._quiet.set)
