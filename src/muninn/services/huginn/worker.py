"""The worker's end of the link. It does one task at a time, and needs no Muninn home."""

from __future__ import annotations

import asyncio
import logging
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from filelock import FileLock, Timeout
from platformdirs import user_state_path
from pydantic import TypeAdapter, ValidationError

from muninn.errors import MuninnError
from muninn.services.huginn import link
from muninn.services.huginn.job import Job, Record
from muninn.services.huginn.schema import ORDER, Cancel, Decision, Order, Outcome, Report, Task
from muninn.services.huginn.settings import WorkerSettings

if TYPE_CHECKING:
    from nats.aio.client import Client

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 30


class Worker:
    reads: ClassVar[str] = "orders"
    writes: ClassVar[str] = "reports"
    schema: ClassVar[TypeAdapter[Any]] = ORDER

    def __init__(self, settings: WorkerSettings, state: Path) -> None:
        self._settings = settings
        self._state = state
        self._may_start = asyncio.Event()
        records = sorted(map(_read, (state / "runs").glob("*.json")), key=lambda record: record.accepted)
        self._jobs = {record.run: Job(record, settings, state) for record in records}
        """Finished ones stay, without their text, so that a task which comes again is known."""

    async def connected(self, client: Client) -> None:
        await link.answer_pings(client, self._settings.nats)
        log.info("Connected to %s", self._settings.nats.url)

    async def unsent(self) -> list[Report]:
        return [report for job in self._jobs.values() for report in job.record.unsent]

    async def sent(self, message: Report) -> None:
        job = self._jobs[message.run]
        job.record.unsent.remove(message)
        job.save()
        if isinstance(message, Outcome):
            log.info("Run %s: %s", message.run[:8], " ".join(filter(None, [message.status, message.reason])))

    async def take(self, message: Order) -> None:
        self._may_start.clear()
        job = self._jobs.get(message.run)
        if job is None:
            if isinstance(message, Task):
                self._accept(message)
        elif isinstance(message, Cancel):
            job.cancel()
            if job.record.phase == "queued" and not job.started:
                await job.advance()
        elif isinstance(message, Decision) and job.record.phase == "waiting" and job.record.approved is None:
            job.record.approved = message.approved
            job.save()

    def _accept(self, task: Task) -> None:
        record = Record(run=task.run, text=task.text, accepted=time.time())
        record.project = self._settings.project_for(task.text)
        job = self._jobs[task.run] = Job(record, self._settings, self._state)
        job.heartbeat()
        log.info("Run %s: accepted", task.run[:8])

    async def caught_up(self) -> None:
        self._may_start.set()

    async def cut_off(self) -> None:
        self._may_start.clear()

    async def work_forever(self) -> None:
        """Nothing starts while orders wait on the server, because one of them may cancel it."""
        while True:
            await self._may_start.wait()
            if job := next((job for job in self._jobs.values() if job.can_advance), None):
                job.started = True
                await job.advance()
            self._may_start.clear()

    async def beat_forever(self) -> None:
        while True:
            for job in self._jobs.values():
                job.heartbeat()
            await asyncio.sleep(HEARTBEAT_SECONDS)


def _read(file: Path) -> Record:
    try:
        return Record.model_validate_json(file.read_bytes())
    except ValidationError:
        raise MuninnError(f"{file} is damaged. Delete it; Muninn will report that run as timed out.") from None


async def serve(settings: WorkerSettings) -> None:
    state = settings.state or user_state_path("huginn") / settings.nats.channel
    state.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        held = FileLock(state / "lock").acquire(blocking=False)
    except Timeout:
        raise MuninnError(f"Another worker is using {state}. Stop it first.") from None
    with held:
        worker = Worker(settings, state)
        await asyncio.gather(link.exchange_forever(settings.nats, worker), worker.work_forever(), worker.beat_forever())
