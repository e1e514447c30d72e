"""Restoring a backup. It is unpacked, checked and brought up to date aside, and only then takes the home's place."""

import os
import tempfile
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from muninn.errors import MuninnError
from muninn.household.names import name_key
from muninn.ops.backups import archive, ledger
from muninn.ops.backups.reapplying import reapply
from muninn.ops.backups.rotation import backup_folder
from muninn.ops.backups.settling import drop_matrix_device, settle
from muninn.toolbox import House, Role

Opener = Callable[[Path], AbstractAsyncContextManager[House]]


@dataclass(frozen=True)
class Restored:
    made: datetime
    reapplied: int | None
    """How many later erasures and revocations were applied. None when no ledger was found."""
    needs_matrix_sign_in: bool
    replaced: Path | None
    """Where the home's earlier contents went."""


async def restore(file: Path, home: Path, open_house: Opener, now: datetime, owner: str | None = None) -> Restored:
    """No server may be running on `home`."""
    backups = home / archive.BACKUPS
    with archive.scratch_folder(home, now) as staged:
        manifest = archive.unpack(file, staged)
        try:
            async with open_house(staged) as house:
                own = await house.db.read(ledger.Ledger.of)
                found = ledger.kept_in(home / archive.DATABASE, own.household)
                for folder in {backups, file.parent, backup_folder(house.config)}:
                    found += ledger.saved_in(folder, own.household)
                reapplied = await reapply(house, whole := ledger.merged([own, *found]))
                await _ensure_an_admin(house, owner)
                await settle(house)
                await house.audit.record("restored")
                had_matrix = drop_matrix_device(house)
        except MuninnError as error:
            cause = str(error).replace(str(staged), str(file))
            raise MuninnError(f"{cause} Nothing was changed.") from error
        whole.save(backups)  # first, so that a restore that is cut short can be run again
        replaced = _swap(home, staged, now)
    return Restored(manifest.made, reapplied if found else None, had_matrix, replaced)


async def _ensure_an_admin(house: House, owner: str | None) -> None:
    if owner:
        namesakes = [person for person in await house.people.all() if name_key(person.name) == name_key(owner)]
        await (house.people.set_role(namesakes[0], Role.ADMIN) if namesakes else house.people.add(owner, Role.ADMIN))
    elif not await house.people.admins():
        raise MuninnError("Every admin in this backup has since been removed or demoted. Name one with --owner NAME.")


def _swap(home: Path, staged: Path, now: datetime) -> Path | None:
    aside = None
    if old := archive.contents(home):
        aside = Path(tempfile.mkdtemp(dir=home / archive.BACKUPS, prefix=f"{archive.stamped('replaced', now)}."))
        _move(old, aside)
    _move(archive.contents(staged), home)
    os.sync()
    return aside


def _move(paths: list[Path], folder: Path) -> None:
    """The database goes last, so that half a home is never taken for a whole one."""
    for path in sorted(paths, key=lambda path: path.name == archive.DATABASE):
        path.rename(folder / path.name)
