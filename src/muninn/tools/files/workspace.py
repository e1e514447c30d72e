"""One person's folder, and the only way from a name to a path inside it. Its methods block."""

import os
import re
import unicodedata
from pathlib import Path, PurePosixPath

from muninn.errors import MuninnError
from muninn.toolbox import Ask, House
from muninn.words import did_you_mean, mentions

MAX_FILE_BYTES = 20_000_000
MAX_WORKSPACE_BYTES = 200_000_000
MAX_FILES = 2000
MAX_DEPTH = 6
MAX_NAME_BYTES = 200


def all_workspaces(house: House) -> Path:
    return house.config.home / "workspaces"


def workspace_folder(house: House, person_id: int) -> Path:
    """A person's own folder, made on first use."""
    all_workspaces(house).mkdir(mode=0o700, exist_ok=True)
    (folder := all_workspaces(house) / str(person_id)).mkdir(mode=0o700, exist_ok=True)
    return folder


def harmless_name(name: str) -> str:
    """A name that came with a file, reduced to one plain part."""
    last = re.split(r"[/\\]", unicodedata.normalize("NFC", name))[-1]
    plain = "".join(c if c in " ._-()+," or unicodedata.category(c)[0] in "LMN" else "_" for c in last)
    path = PurePosixPath(plain.strip(". ") or "file")
    return path.stem.encode()[:120].decode(errors="ignore") + path.suffix[:12]


class Workspace:
    def __init__(self, house: House, person_id: int) -> None:
        self._root = workspace_folder(house, person_id).resolve()

    def path(self, name: str) -> Path:
        """Where a name leads. Programs write here too, so a link is never followed."""
        parts = PurePosixPath(name.replace("\\", "/")).parts
        if not parts or parts[0].startswith(("/", "~")) or ".." in parts or not name.isprintable():
            raise MuninnError("I only reach files in your own workspace. Use a name such as notes.txt or trip/plan.md.")
        if len(parts) > MAX_DEPTH or any(len(part.encode()) > MAX_NAME_BYTES for part in parts):
            raise MuninnError(f"A name can have {MAX_DEPTH} parts of {MAX_NAME_BYTES} bytes each. Use a shorter one.")
        path = self._root
        for part in parts:
            if path.exists() and not path.is_dir():
                raise MuninnError(f"{path.name} is a file, so nothing can be inside it. Use another name.")
            if (path := _in_any_case(path, part)).is_symlink():
                raise MuninnError(f"{part} is a link, and I do not follow links. Use the file itself.")
        return path

    def name(self, path: Path) -> str:
        return path.relative_to(self._root).as_posix()

    def sizes(self) -> dict[str, int]:
        """Every ordinary file, by name."""
        paths = (Path(folder, name) for folder, _, names in os.walk(self._root) for name in names)
        return {self.name(p): p.stat().st_size for p in sorted(paths) if not p.is_symlink() and p.is_file()}

    def projects(self) -> list[str]:
        return sorted(path.name for path in self._root.iterdir() if not path.is_symlink() and path.is_dir())

    def find(self, name: str) -> str:
        """The file that a person means: "budget" finds home/Budget 2027.csv."""
        if (path := self.path(name)).is_file():
            return self.name(path)
        names = list(self.sizes())
        same = [each for each in names if name.casefold() in _short_names(each)]
        fitting = same or [each for each in names if mentions(each.replace("_", " "), name.replace("_", " "))]
        if len(fitting) > 1:
            raise Ask(f"Which one: {', '.join(fitting[:8])}?", "name", choices={each: each for each in fitting[:8]})
        if not fitting:
            raise MuninnError(f"You have no file called {name}.{did_you_mean(name, names) or ' Try: list my files.'}")
        return fitting[0]

    def for_writing(self, name: str) -> str:
        """A name without an ending means the text file of that name that there is, or else a new .txt."""
        endings = [""] if PurePosixPath(name).suffix[1:].isalpha() else [".txt", ".md", ".csv"]
        paths = [self.path(name + ending) for ending in endings]
        return self.name(next(filter(Path.exists, paths), paths[0]))

    def read(self, name: str) -> bytes | None:
        """None if there is no such file."""
        if not (path := self.path(name)).exists():
            return None
        if not path.is_file():
            raise MuninnError(f"{name} is not an ordinary file. Use another name.")
        check_size(name, path.stat().st_size)
        return path.read_bytes()

    def check_room(self, name: str, size: int) -> None:
        check_size(name, size)
        sizes = self.sizes() | {name: size}
        if len(sizes) > MAX_FILES or sum(sizes.values()) > MAX_WORKSPACE_BYTES:
            raise MuninnError(
                f"Your workspace holds at most {MAX_FILES:,} files and {MAX_WORKSPACE_BYTES // 10**6} MB. "
                "Delete something first."
            )


def check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise MuninnError(f"{name} is over my limit of {MAX_FILE_BYTES // 10**6} MB a file. Use a smaller one.")


def _short_names(name: str) -> tuple[str, str]:
    path = PurePosixPath(name.casefold())
    return path.name, path.stem


def _in_any_case(folder: Path, name: str) -> Path:
    if (exact := folder / name).exists() or not folder.is_dir():
        return exact
    return next((entry for entry in folder.iterdir() if entry.name.casefold() == name.casefold()), exact)
