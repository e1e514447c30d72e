"""Running the owner's commands and git, so that none of them outlives the worker."""

import asyncio
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE, STDOUT
from tempfile import TemporaryFile

from muninn.errors import MuninnError

KEPT_BYTES = 64_000
GIT_SECONDS = 600
# Kills its process group when its input closes, which happens even if the worker is killed outright.
_GUARD = ("/bin/sh", "-c", "read _; kill -KILL 0")


@dataclass(frozen=True)
class Ended:
    status: int | None
    """None if it was stopped."""
    output: str


async def run(
    command: Sequence[str], folder: Path, seconds: float, given: str = "", stop: asyncio.Event | None = None
) -> Ended:
    """Runs with no shell, and `given` on standard input. Only the end of the output is kept."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MUNINN_")}
    guard = await asyncio.create_subprocess_exec(*_GUARD, stdin=PIPE, process_group=0)
    assert guard.stdin
    with TemporaryFile() as source, TemporaryFile() as output:
        source.write(given.encode())
        source.seek(0)
        stopping = asyncio.create_task((stop or asyncio.Event()).wait())
        try:
            child = await asyncio.create_subprocess_exec(
                *command,
                stdin=source,
                stdout=output,
                stderr=STDOUT,
                cwd=folder,
                env=environment | {"GIT_TERMINAL_PROMPT": "0"},
                process_group=guard.pid,
            )
            ending = asyncio.create_task(child.wait())
            await asyncio.wait([stopping, ending], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            status = child.returncode
        except OSError as error:
            return Ended(127, f"Cannot start {command[0]}: {error.strerror}.")
        finally:
            stopping.cancel()
            guard.stdin.close()
            await guard.wait()
        output.seek(max(output.seek(0, os.SEEK_END) - KEPT_BYTES, 0))
        return Ended(status, output.read().decode(errors="replace").strip())


async def git(folder: Path, *words: str, given: str = "") -> str:
    ended = await run(["git", *words], folder, GIT_SECONDS, given)
    if ended.status != 0:
        raise MuninnError(f"git failed in {folder}: {ended.output}")
    return ended.output
