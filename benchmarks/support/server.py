"""A real `muninn serve` in a process of its own."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Served:
    url: str
    pid: int


@asynccontextmanager
async def served(home: Path) -> AsyncIterator[Served]:
    environment = os.environ | {"MUNINN_HOME": str(home), "MUNINN_WEB__PORT": "0", "MUNINN_TURN__WARM": "false"}
    server = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "muninn", "serve"),
        env=environment,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
    )
    try:
        assert server.stdout
        yield Served((await server.stdout.readline()).decode().split()[-1], server.pid)
    finally:
        server.terminate()
        await server.wait()
