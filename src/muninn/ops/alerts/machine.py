"""Watching what has no address to knock on: the disk, and the embedded model's process."""

import asyncio
from asyncio.subprocess import Process

from muninn.config import ModelSettings
from muninn.models.embedded_backend import EmbeddedBackend
from muninn.ops import doctor
from muninn.ops.alerts import board
from muninn.ops.alerts.base import ROUND_SECONDS, AlertSettings, feature
from muninn.ops.alerts.board import Alert, Source
from muninn.toolbox import House

KILLED = -9


class Machine:
    def __init__(self, house: House) -> None:
        self._house = house
        self._alive: tuple[EmbeddedBackend, Process] | None = None

    async def look(self) -> None:
        disk = await doctor.run_check(self._house, doctor.disk)
        assert disk
        await self._report("disk", "" if disk["ok"] else disk["detail"])
        if (fault := await self._model_fault()) is not None:
            await self._report("model", fault)

    async def _report(self, name: str, fault: str) -> None:
        fails = bool(fault) and name not in self._house.config[AlertSettings].ignore
        alert = Alert(Source.MACHINE, name, name, fails, fault)
        if fails != any(row["key"] == alert.key for row in await board.firing(self._house)):
            await board.report(self._house, alert)

    async def _model_fault(self) -> str | None:
        """Empty if all is well, and None while no message has needed the model."""
        settings = self._house.config[ModelSettings]
        backend = None if settings.url else await self._house.models.backend(settings)
        if not isinstance(backend, EmbeddedBackend):
            return ""
        if backend.process is None:
            return None
        # A message may have started a new process since the last look. One that we closed had another back end.
        watched = self._alive[1] if self._alive and self._alive[0] is backend else backend.process
        self._alive = (backend, backend.process) if backend.process.returncode is None else None
        if (code := watched.returncode) is None:
            return ""
        cause = "was killed, most likely for lack of memory" if code == KILLED else f"ended with code {code}"
        return f"The embedded model's process {cause}. It starts again when a message needs it."


@feature.worker
async def keep_looking(house: House) -> None:
    while True:
        await house.part(Machine).look()
        await asyncio.sleep(ROUND_SECONDS)
