"""A home as one zip file. Everything here blocks."""

import os
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import apsw
from pydantic import AwareDatetime, BaseModel

from muninn.errors import MuninnError
from muninn.store.database import read_only

FORMAT = 1
MANIFEST = "muninn-backup.json"
DATABASE = "muninn.db"
BACKUPS = "backups"
_OF_THIS_MACHINE = (BACKUPS, "server.json", "server.lock", "muninn.log*", MANIFEST)
_PEOPLES_FILES = {"workspaces", "downloads"}
_DATABASE_SUFFIXES = {".db", ".sqlite", ".sqlite3"}
_JOURNALS = ("-wal", "-shm", "-journal")


class Manifest(BaseModel):
    format: int
    made: AwareDatetime
    files: dict[str, float]
    """When each was last changed."""


def contents(home: Path) -> list[Path]:
    """What a backup takes from a home, and a restore replaces."""
    return sorted(path for path in home.iterdir() if not any(map(Path(path.name).match, _OF_THIS_MACHINE)))


def pack(home: Path, target: Path, now: datetime) -> None:
    """Safe while Muninn runs. `target` appears whole or not at all."""
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = target.with_name(f"{target.name}.partial")
    manifest = Manifest(format=FORMAT, made=now, files={})
    try:
        with os.fdopen(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
                for path in _files(home):
                    name = path.relative_to(home)
                    try:
                        changed = path.stat().st_mtime
                        _add(archive, home, name, now)
                    except FileNotFoundError:  # deleted since it was listed
                        continue
                    manifest.files[name.as_posix()] = changed
                archive.writestr(MANIFEST, manifest.model_dump_json())
            file.flush()
            os.fsync(file)
        partial.replace(target)
    except (OSError, apsw.Error, sqlite3.Error) as error:
        raise MuninnError(f"I could not write the backup {target} ({error}). Check the disk and its space.") from error
    finally:
        partial.unlink(missing_ok=True)


def stamped(label: str, now: datetime) -> str:
    return f"muninn-{label}-{now:%Y%m%dT%H%M%S%z}"


@contextmanager
def scratch_folder(home: Path, now: datetime) -> Iterator[Path]:
    """For a copy of the household's data. One that a crash leaves behind expires with the backups."""
    (home / BACKUPS).mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home / BACKUPS, prefix=f"{stamped('scratch', now)}.") as folder:
        yield Path(folder)


def _files(home: Path) -> Iterator[Path]:
    for entry in contents(home):
        for path in sorted(entry.rglob("*")) if entry.is_dir() else [entry]:
            if entry.name in _PEOPLES_FILES:
                if path.is_file() and not path.is_symlink():
                    yield path
            elif path.is_file() and not path.name.endswith(_JOURNALS):
                yield path


def _is_database(name: Path) -> bool:
    # By name, because closing a database that was opened as a plain file would drop this process's locks on it.
    return name.suffix in _DATABASE_SUFFIXES and name.parts[0] not in _PEOPLES_FILES


def _add(archive: ZipFile, home: Path, name: Path, now: datetime) -> None:
    if not _is_database(name):
        archive.write(home / name, name)
        return
    with scratch_folder(home, now) as scratch:
        snapshot = scratch / name.name
        _copy_database(home / name, snapshot, own=name == Path(DATABASE))
        _check(snapshot)
        archive.write(snapshot, name)


def _copy_database(path: Path, snapshot: Path, own: bool) -> None:
    """In one step, so as of one moment. Two builds of SQLite in one process do not see each other's locks,
    so each file is read with the build that writes it: other libraries use Python's."""
    if own:
        with (
            read_only(path) as source,
            closing(apsw.Connection(str(snapshot))) as copy,
            copy.backup("main", source, "main") as backup,
        ):
            backup.step()
    else:
        with (
            closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as theirs,
            closing(sqlite3.connect(snapshot)) as target,
        ):
            theirs.backup(target)


def _check(database: Path) -> None:
    with closing(apsw.Connection(str(database))) as sql:
        if sql.pragma("quick_check") != "ok":
            raise apsw.CorruptError(f"{database.name} is corrupt")


def _root(archive: ZipFile) -> str:
    """A backup that was unzipped, as Safari does unasked, and zipped again, has its files inside a folder."""
    manifests = [name for name in archive.namelist() if name.rpartition("/")[2] == MANIFEST]
    return min(manifests, key=len, default=MANIFEST).removesuffix(MANIFEST)


def unpack(file: Path, folder: Path) -> Manifest:
    """Fills an empty folder, checking every file against its checksum and every database's structure."""
    try:
        with ZipFile(file) as archive:
            root = _root(archive)
            manifest = Manifest.model_validate_json(archive.read(root + MANIFEST))
            if manifest.format > FORMAT:
                raise MuninnError(f"{file} was made by a newer Muninn. Upgrade Muninn. Nothing was changed.")
            members = [archive.getinfo(root + name) for name in {DATABASE, *manifest.files}]
            if (size := sum(member.file_size for member in members)) > shutil.disk_usage(folder).free:
                raise MuninnError(f"{file} needs {size / 1e6:.0f} MB. Free some disk space. Nothing was changed.")
            for member in members:
                member.filename = member.filename.removeprefix(root)
                path = Path(archive.extract(member, folder))
                path.chmod(0o600)
                os.utime(path, (manifest.files[member.filename],) * 2)
                if _is_database(path.relative_to(folder)):
                    _check(path)
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError, apsw.Error) as error:
        cause = str(error).partition("\n")[0]
        raise MuninnError(
            f"{file} is damaged, or is not a Muninn backup ({cause}). Try another one. Nothing was changed."
        ) from error
    return manifest
