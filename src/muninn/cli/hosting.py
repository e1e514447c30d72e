"""Being the one server of a home."""

import asyncio
import json
import os
import signal
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from muninn.app import open_house, running
from muninn.cli.connection import address_file, sole_server
from muninn.household.credentials import Kind
from muninn.ops import systemd
from muninn.ops.allocator import kept_small
from muninn.ops.logs import start_logging
from muninn.paths import write_private
from muninn.toolbox import House
from muninn.tools.shell.restart import Restart
from muninn.transports.web.server import Door, own_link


@asynccontextmanager
async def hosted(home: Path, log_to_terminal: bool) -> AsyncIterator[House]:
    """`log_to_terminal` is for the server alone, whose output often ends up in a log that others can read."""
    with sole_server(home):
        async with kept_small(), open_house(home) as house:
            owner = await house.people.named(None)
            house.config.require_zone()
            start_logging(house.config, log_to_terminal)
            door = house.part(Door)
            async with running(house):
                write_private(address_file(home), json.dumps({"url": door.url, "token": door.local_token}))
                print(f"Muninn is listening on {door.url}", flush=True)
                signed_in = any(each.kind is Kind.SESSION for each in await house.credentials.of(owner.id))
                if not (log_to_terminal and signed_in):
                    print(f"Sign in as {owner.name}, once, within a day: {await own_link(house, owner)}", flush=True)
                async with systemd.watched(house):
                    yield house


async def host_during(home: Path, activity: Callable[[], Awaitable[object]], *, log_to_terminal: bool) -> None:
    """Serves until `activity` ends. On a restart, the same command takes over this process, so its id stays."""
    async with hosted(home, log_to_terminal) as house:
        work, restart = asyncio.ensure_future(activity()), asyncio.create_task(house.part(Restart).due())
        try:
            done, _ = await asyncio.wait([work, restart], return_when=asyncio.FIRST_COMPLETED)
        finally:
            work.cancel()
            restart.cancel()
            await asyncio.wait([work, restart])
        if work in done:
            work.result()
            return
    print("Muninn is restarting.", flush=True)
    os.execv(sys.executable, [*systemd.own_command(), *sys.argv[1:]])


async def serve_until_stopped(home: Path) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async def until_stopped() -> None:
        await stop.wait()
        systemd.notify("STOPPING=1")

    await host_during(home, until_stopped, log_to_terminal=True)
