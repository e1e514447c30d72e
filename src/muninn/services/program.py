"""Running a helper program that may hang."""

import asyncio
import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from subprocess import PIPE, CompletedProcess


async def run_program(command: Sequence[str], seconds: float, given: bytes = b"") -> CompletedProcess[bytes]:
    """Raises TimeoutError. However it ends, the program and its children are gone afterwards."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MUNINN_")}
    child = await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment, start_new_session=True
    )
    try:
        async with asyncio.timeout(seconds):
            output, errors = await child.communicate(given)
    except BaseException:
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        await child.wait()
        raise
    return CompletedProcess(command, await child.wait(), output, errors)
