"""Everything that one running Muninn shares."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from datetime import datetime
from typing import Any, TypeVar

from muninn.config import Config, HouseSettings
from muninn.household.audit import Audit
from muninn.household.credentials import Credentials
from muninn.household.devices import Devices
from muninn.household.people import People
from muninn.household.presence import Presence
from muninn.household.rooms import Rooms
from muninn.household.strangers import Strangers
from muninn.jobs.outbox import Outbox
from muninn.jobs.queue import Jobs
from muninn.models.chat import Backend
from muninn.models.embedder import Embedder
from muninn.models.pool import Models
from muninn.net.public import PublicClient
from muninn.net.trusted import trusted_client
from muninn.ports import Answering, Clock
from muninn.store.database import Database
from muninn.toolbox.registry import Toolbox
from muninn.when import TimeReader
from muninn.when.phrases import writes_day_first

T = TypeVar("T")


class House:
    turns: Answering
    restart_workers: Callable[[str], None]
    """Starts one feature's workers afresh, after its settings changed."""

    def __init__(self, config: Config, toolbox: Toolbox, clock: Clock, backend: Backend | None = None) -> None:
        self.config = config
        self.toolbox = toolbox
        self.clock = clock
        self.db = Database(config.home / "muninn.db")
        self.ram = Database()
        """Holds the conversations of speakers who are not known people."""
        self.http = trusted_client()
        self.web = PublicClient()
        self.models = Models(config, self.http, backend)
        self.embedder = Embedder()
        self.people = People(self.db)
        self.rooms = Rooms(self.db)
        self.devices = Devices(self.db)
        self.audit = Audit(self.db, clock)
        self.credentials = Credentials(self.db, clock, self.people, self.devices, self.audit)
        self.presence = Presence(self.db)
        self.strangers = Strangers(clock)
        self.jobs = Jobs(self.db, clock)
        self.outbox = Outbox(self.jobs, clock, config)
        self.cleanup = AsyncExitStack()
        """Unwound when the house closes. A part registers its own closing here."""
        self.serving = False
        """Whether workers and jobs run in this process. A lone command has neither."""
        self._parts: dict[Callable[..., Any], Any] = {}

    def part(self, build: Callable[["House"], T]) -> T:
        """This house's one instance of something, built on first use."""
        if build not in self._parts:
            self._parts[build] = build(self)
        part: T = self._parts[build]
        return part

    def now(self) -> datetime:
        return self.clock.now().astimezone(self.config.zone)

    def time_reader(self, now: datetime) -> TimeReader:
        order = self.config[HouseSettings].date_order
        return TimeReader(now, writes_day_first(self.config.zone) if order == "auto" else order == "day-first")

    async def close(self) -> None:
        await self.cleanup.aclose()
        await self.models.close()
        await self.http.aclose()
        self.db.close()
        self.ram.close()
