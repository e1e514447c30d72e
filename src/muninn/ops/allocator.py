"""Gives freed memory back to the system. Left alone, glibc keeps the most that each thread ever used."""

import asyncio
import ctypes
import platform
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

TRIM_EVERY_SECONDS = 15
M_ARENA_MAX = -8  # from malloc.h


@asynccontextmanager
async def kept_small() -> AsyncIterator[None]:
    trimming = asyncio.create_task(_keep_trimming())
    try:
        yield
    finally:
        trimming.cancel()


async def _keep_trimming() -> None:
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(M_ARENA_MAX, 1)  # the end of another thread's arena is never trimmed
    while True:
        await asyncio.sleep(TRIM_EVERY_SECONDS)
        await asyncio.to_thread(libc.malloc_trim, 0)
