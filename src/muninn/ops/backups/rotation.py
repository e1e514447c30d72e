"""The backups that Muninn makes by itself, and their end."""

import re
import shutil
from asyncio import to_thread
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

from muninn.config import Config, Section
from muninn.errors import MuninnError
from muninn.household import revocations
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.ops.backups import archive
from muninn.ops.backups.ledger import Ledger
from muninn.ops.rights import require
from muninn.store.database import moment
from muninn.toolbox import Feature, House, Role
from muninn.when import describe_moment

NIGHTLY_HOUR = 4
EVERY = timedelta(minutes=1)
KEPT = timedelta(days=14) - 2 * EVERY  # forgetting promises 14 days, so the last look comes before they are up
_AUTOMATIC = re.compile(
    r"muninn-(?P<label>nightly|upgrade|replaced|scratch)-(?P<made>\d{8}T\d{6}[+-]\d{4})(?P<rest>\..*)?"
)


class BackupSettings(Section):
    section = "backup"
    nightly: bool = True
    """Whether a running server makes a backup each night. Each is deleted after 14 days."""
    folder: Path | None = None
    """Where backups go, best on another disk. Unset, it is `backups` in the home."""


feature = Feature("backups", settings=[BackupSettings])


def backup_folder(config: Config) -> Path:
    return allowed_place(
        config.home, config.home / (config[BackupSettings].folder or Path(archive.BACKUPS)).expanduser()
    )


def allowed_place(home: Path, path: Path) -> Path:
    """A backup among the home's own files would get into later ones, and outlive its 14 days there."""
    real, backups = path.resolve(), home / archive.BACKUPS
    if real.is_relative_to(home.resolve()) and not real.is_relative_to(backups.resolve()):
        raise MuninnError(f"{path} is inside the home that is backed up. Use {backups}, or a place outside.")
    return path


async def back_up(house: House, label: str, target: Path | None = None) -> Path:
    now = house.now()
    target = target or backup_folder(house.config) / f"{archive.stamped(label, now)}.zip"
    await to_thread(archive.pack, house.config.home, target, now)
    return target


def _automatic(config: Config) -> Iterator[tuple[Path, re.Match[str], datetime]]:
    for folder in {config.home / archive.BACKUPS, backup_folder(config)}:
        for path in folder.glob("muninn-*"):
            if name := _AUTOMATIC.fullmatch(path.name):
                yield path, name, datetime.fromisoformat(name["made"])


def _expire(config: Config, now: datetime) -> None:
    for path, _, made in list(_automatic(config)):
        if now - made < KEPT:
            continue
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def _last_nightly(config: Config) -> datetime | None:
    finished = (made for _, name, made in _automatic(config) if (name["label"], name["rest"]) == ("nightly", ".zip"))
    return max(finished, default=None)


async def _unsaved_since(house: House) -> datetime:
    [household] = await house.db.all("SELECT founded FROM household")
    return await to_thread(_last_nightly, house.config) or moment(household["founded"])


class Upkeep:
    """Deletes what has expired, and keeps the ledger's file up to date."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._saved: object = None

    async def run(self) -> None:
        house, folder = self._house, backup_folder(self._house.config)
        await to_thread(_expire, house.config, house.now())
        if not (house.config.home / archive.BACKUPS).exists():
            return  # never backed up, or a throwaway copy whose settings name the real home's folder
        state = await house.db.all("SELECT max(position), (SELECT sum(seq) FROM sqlite_sequence) FROM revocations")
        if state != self._saved and folder.exists():
            await to_thread((await house.db.read(Ledger.of)).save, folder)
            self._saved = state


@feature.job("backups.upkeep", every=EVERY)
async def upkeep(house: House, _job: Job) -> None:
    await house.part(Upkeep).run()


@feature.job("backups.nightly", every=timedelta(minutes=15))
async def nightly(house: House, _job: Job) -> None:
    """A night on which the machine was off is made up for."""
    last_night = (house.now() - timedelta(hours=NIGHTLY_HOUR)).replace(
        hour=NIGHTLY_HOUR, minute=0, second=0, microsecond=0
    )
    if house.config[BackupSettings].nightly and await _unsaved_since(house) < last_night:
        await back_up(house, "nightly")


@feature.on_forget
async def note_forgotten(house: House, person_id: int, _texts: list[str]) -> None:
    await revocations.note_forgotten(house.db, person_id)


@feature.operation
async def make(house: House, person: Person, file: str | None = None) -> dict[str, object]:
    require(person, Role.ADMIN, "make a backup")
    target = allowed_place(house.config.home, Path(file)) if file else None
    if target and target.is_dir():
        target /= f"{archive.stamped('manual', house.now())}.zip"
    if target and target.exists():
        raise MuninnError(f"{target} exists already. Choose another name.")
    target = await back_up(house, "manual", target)
    return {"file": str(target), "bytes": target.stat().st_size}


@feature.check
async def backups(house: House) -> str | None:
    if not house.config[BackupSettings].nightly:
        return None
    folder = backup_folder(house.config)
    if await house.db.one("SELECT 1 FROM jobs WHERE kind LIKE 'backups.%' AND failures"):
        raise MuninnError(f"Backups are failing. Check that {folder} can be written, and has space. The log says more.")
    last = await to_thread(_last_nightly, house.config)
    return f"nightly in {folder}, " + (f"last on {describe_moment(last, house.now())}" if last else "none yet")
