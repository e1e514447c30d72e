"""Keeps the job loop and every feature's workers alive."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from time import monotonic

from muninn.toolbox import House

log = logging.getLogger(__name__)

LONGEST_PAUSE_SECONDS = 60


class Supervisor:
    def __init__(self, house: House) -> None:
        self._house = house
        self._tasks: dict[str, list[asyncio.Task[None]]] = {}

    def start(self) -> None:
        self._tasks["jobs"] = [
            asyncio.create_task(self._keep_alive("jobs", lambda house: house.jobs.run_forever(), []))
        ]
        for name in list(self._house.toolbox.features):
            self.restart(name)

    def restart(self, name: str) -> None:
        if not self._house.serving:
            return
        old = self._tasks.get(name, [])
        for task in old:
            task.cancel()
        workers = self._house.toolbox.features[name].worker
        self._tasks[name] = [asyncio.create_task(self._keep_alive(name, worker, old)) for worker in workers]

    async def stop(self) -> None:
        tasks = [task for group in self._tasks.values() for task in group]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _keep_alive(
        self, name: str, worker: Callable[[House], Awaitable[None]], after: list[asyncio.Task[None]]
    ) -> None:
        await asyncio.gather(*after, return_exceptions=True)
        pause = 1
        while True:
            started = monotonic()
            try:
                return await worker(self._house)
            except Exception:
                log.exception("The %s worker failed, and will start again", name)
            pause = 1 if monotonic() - started > LONGEST_PAUSE_SECONDS else min(pause * 2, LONGEST_PAUSE_SECONDS)
            await asyncio.sleep(pause)
