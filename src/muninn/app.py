"""Builds a Muninn from its home folder. This is the only place that knows every part."""

import asyncio
import logging
import pkgutil
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

from muninn import tools
from muninn.config import Config
from muninn.conversation.turn import Turns
from muninn.errors import MuninnError
from muninn.household import audit, credentials, devices, people, presence, revocations, rooms
from muninn.jobs import queue
from muninn.jobs.queue import Handler, Job
from muninn.models.chat import Backend
from muninn.ops.backups.rotation import Upkeep, back_up
from muninn.ops.supervisor import Supervisor
from muninn.ports import Clock
from muninn.store.migrations import Migrations, migrate, outstanding, versions
from muninn.toolbox import Feature, House, approvals, ledger, policy
from muninn.toolbox.feature import JobKind
from muninn.toolbox.registry import Toolbox
from muninn.tools.mcp.servers import Servers

log = logging.getLogger(__name__)

FEATURE_MODULES = [
    "muninn.conversation.background",
    "muninn.conversation.commands",
    "muninn.conversation.parents",
    "muninn.conversation.upkeep",
    "muninn.conversation.window",
    "muninn.learning.feature",
    "muninn.ops.alerts",
    "muninn.ops.backups",
    "muninn.ops.doctor",
    "muninn.ops.observing",
    "muninn.transports.matrix",
    "muninn.transports.voice",
    "muninn.ops.memory_upkeep",
    "muninn.ops.model_setup",
    "muninn.ops.access",
    "muninn.ops.audit",
    "muninn.ops.belongings",
    "muninn.ops.devices",
    "muninn.ops.onboarding",
    "muninn.ops.people",
    "muninn.ops.roles",
    "muninn.ops.rooms",
    "muninn.ops.stranger_question",
    "muninn.ops.strangers",
    "muninn.transports.terminal",
    "muninn.transports.web.server",
]
"""Each has a `feature`. Capabilities need no line: every package under `tools` with a `capability` is one."""

CORE_MIGRATIONS: Migrations = {
    "people": people.MIGRATIONS,
    "rooms": rooms.MIGRATIONS,
    "devices": devices.MIGRATIONS,
    "credentials": credentials.MIGRATIONS,
    "audit": audit.MIGRATIONS,
    "presence": presence.MIGRATIONS,
    "jobs": queue.MIGRATIONS,
    "receipts": ledger.MIGRATIONS,
    "approvals": approvals.MIGRATIONS,
    "permissions": policy.MIGRATIONS,
}


def all_features() -> list[Feature]:
    built_in = [import_module(f"{tools.__name__}.{module.name}") for module in pkgutil.iter_modules(tools.__path__)]
    return [
        *(import_module(name).feature for name in FEATURE_MODULES),
        *(module.capability for module in built_in if hasattr(module, "capability")),
        *(entry.load() for entry in entry_points(group="muninn.capabilities")),
    ]


def load_config(home: Path, features: Iterable[Feature]) -> Config:
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        home.chmod(0o700)
    except OSError as error:
        raise MuninnError(
            f"I cannot use {home} as my home ({error.strerror}). Set MUNINN_HOME to a folder of yours."
        ) from None
    return Config(home, [section for feature in features for section in feature.settings])


def migrations_of(features: Iterable[Feature]) -> Migrations:
    own = {feature.name: feature.migrations for feature in features if feature.migrations}
    return {**CORE_MIGRATIONS, **own, "revocations": revocations.MIGRATIONS}


@asynccontextmanager
async def open_house(
    home: Path,
    *,
    clock: Clock | None = None,
    backend: Backend | None = None,
    extra: Iterable[Feature] = (),
    scratch: bool = False,
) -> AsyncIterator[House]:
    """A Muninn that can take turns. Nothing runs in the background until `running`.
    A `scratch` home is a working copy, which leaves the backups alone."""
    features = [*all_features(), *extra]
    house = House(load_config(home, features), Toolbox(features), clock or Clock(), backend)
    try:
        migrations = migrations_of(features)
        if not scratch and await versions(house.db) and await outstanding(house.db, migrations):
            await back_up(house, "upgrade")
        await migrate(house.db, migrations)
        if not scratch:
            house.cleanup.push_async_callback(_tend_backups, house)
        await migrate(house.ram, {name: migrations[name] for name in ("receipts", "approvals", "conversation")})
        house.turns = Turns(house)
        house.restart_workers = house.part(Supervisor).restart
        for feature in features:
            for kind in feature.jobs:
                house.jobs.handlers[kind.name] = Handler(partial(_run_job, house, kind), kind.atomic)
        house.part(Servers)  # their tools join the toolbox
        yield house
    finally:
        await house.close()


async def _tend_backups(house: House) -> None:
    """A lone command runs no jobs, yet may have revoked something. Its own result stands whatever happens here."""
    try:
        await house.part(Upkeep).run()
    except (MuninnError, OSError) as error:
        log.warning("The backup folder is not up to date: %s", error)


async def _run_job(house: House, kind: JobKind, job: Job) -> datetime | None:
    again = await kind.run(house, job)
    return again or (house.now() + kind.every if kind.every else None)


async def schedule_recurring_jobs(house: House) -> None:
    for feature in house.toolbox.features.values():
        for kind in feature.jobs:
            if kind.every:
                await house.jobs.add(kind.name, key=kind.name, replace=False)


@asynccontextmanager
async def running(house: House) -> AsyncIterator[None]:
    """Runs the jobs and every feature's workers, transports among them."""
    await schedule_recurring_jobs(house)
    house.serving = True
    supervisor = house.part(Supervisor)
    supervisor.start()
    try:
        yield
    finally:
        house.serving = False
        await asyncio.shield(supervisor.stop())
