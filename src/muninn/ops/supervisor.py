"""Keeps the job loop and every feature's workers alive, and tells the admins when one dies."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from time import monotonic

from muninn.errors import MuninnError
from muninn.ops.alerts.board import Alert, Source, report
from muninn.ops.alerts.watching import Watcher
from muninn.toolbox import House

log = logging.getLogger(__name__)

LONGEST_PAUSE_SECONDS = 60
STEADY_SECONDS = 60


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
        pause, alert = 1, Alert(Source.WORKER, f"{name}.{getattr(worker, '__name__', '')}", name, firing=False)
        while True:
            started, steady = monotonic(), asyncio.create_task(self._report(alert, after=STEADY_SECONDS))
            try:
                await worker(self._house)
            except Exception as error:
                log.exception("The %s worker failed, and will start again", name)
                fault = str(error) if isinstance(error, MuninnError) else f"{type(error).__name__}; see muninn.log"
            else:
                self._house.part(Watcher).suspect(name)  # a worker gives up when its token is refused
                return await self._report(alert)
            finally:
                steady.cancel()
            await self._report(replace(alert, firing=True, detail=fault))
            pause = 1 if monotonic() - started > LONGEST_PAUSE_SECONDS else min(pause * 2, LONGEST_PAUSE_SECONDS)
            await asyncio.sleep(pause)

    async def _report(self, alert: Alert, after: float = 0) -> None:
        await asyncio.sleep(after)
        try:
            await report(self._house, alert)
        except Exception:  # the store may be the very thing that failed, and the worker must still restart
            log.exception("The state of the %s worker could not be stored", alert.name)
