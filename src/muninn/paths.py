"""Where a Muninn keeps its files."""

import os
import tempfile
from pathlib import Path

from platformdirs import user_data_path


def muninn_home() -> Path:
    return Path(os.environ.get("MUNINN_HOME") or user_data_path("muninn")).expanduser()


def write_private(path: Path, content: str | bytes) -> None:
    """Replace a file whole or not at all, readable by its owner alone."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(descriptor)
        Path(temporary).replace(path)
    finally:
        Path(temporary).unlink(missing_ok=True)
