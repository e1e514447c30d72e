"""Being the one server of a home."""

import asyncio
import json
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from muninn.app import open_house, running
from muninn.cli.connection import address_file, sole_server
from muninn.household.credentials import Kind
from muninn.ops.logs import start_logging
from muninn.paths import write_private
from muninn.toolbox import House
from muninn.transports.web.server import Door, own_link


@asynccontextmanager
async def hosted(home: Path, log_to_terminal: bool) -> AsyncIterator[House]:
    """`log_to_terminal` is for the server alone, whose output often ends up in a log that others can read."""
    with sole_server(home):
        async with open_house(home) as house:
            owner = await house.people.named(None)
            start_logging(house.config, log_to_terminal)
            door = house.part(Door)
            async with running(house):
                write_private(address_file(home), json.dumps({"url": door.url, "token": door.local_token}))
                print(f"Muninn is listening on {door.url}", flush=True)
                signed_in = any(each.kind is Kind.SESSION for each in await house.credentials.of(owner.id))
                if not (log_to_terminal and signed_in):
                    print(f"Sign in as {owner.name}, once, within a day: {await own_link(house, owner)}", flush=True)
                yield house


async def serve_until_stopped(home: Path) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with hosted(home, log_to_terminal=True):
        await stop.wait()
