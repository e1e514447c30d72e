"""Prompts, one to a file. None holds a time, a name or anything else that would change its bytes."""

from contextvars import ContextVar
from functools import cache
from pathlib import Path

from muninn.errors import MuninnError

FOLDER = Path(__file__).parent

replacements: ContextVar[dict[str, str] | None] = ContextVar("replacements", default=None)
"""Prompts on trial in a replay, by name."""


def prompt(name: str) -> str:
    return (replacements.get() or {}).get(name) or _built_in(name)


def read_folder(folder: Path) -> dict[str, str]:
    """A folder may replace some prompts and leave the rest."""
    known = sorted(path.name for path in FOLDER.glob("*.txt"))
    files = [path for path in folder.glob("*.txt") if not path.name.startswith(".")]
    if not files or any(path.name not in known for path in files):
        raise MuninnError(
            f"The .txt files in {folder} must be one or more of {', '.join(known)}. Copy them from {FOLDER}."
        )
    return {path.stem: _read(path) for path in files}


@cache
def _built_in(name: str) -> str:
    return _read(FOLDER / f"{name}.txt")


def _read(path: Path) -> str:
    try:
        text = path.read_text("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise MuninnError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
    if not text or "\0" in text:
        raise MuninnError(f"{path} is empty, or is not UTF-8 text. Write a prompt in it, or remove it.")
    return text
