"""Running as a systemd service: the unit, and telling systemd that all is well."""

import asyncio
import logging
import os
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from muninn.toolbox import House

log = logging.getLogger(__name__)

UNIT_NAME = "muninn.service"
_UNIT = """\
[Unit]
Description=Muninn, a household assistant
Wants=network-online.target
After=network-online.target
StartLimitIntervalSec=0

[Service]
Type=notify
# The single-file executable runs Muninn as its child.
NotifyAccess=all
ExecStart={command}
Environment={environment}
UMask=0077
Restart=on-failure
RestartSec=10
WatchdogSec=120
# A start may have to back up and migrate the database.
TimeoutStartSec=900
# Only Muninn is told to stop. It ends its own children.
KillMode=mixed
TimeoutStopSec=60

[Install]
WantedBy={target}
"""


def own_command() -> list[str]:
    """What starts this Muninn, be it a package or the single-file executable."""
    return [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-m", "muninn"]


def unit(home: Path, system_wide: bool) -> str:
    return _UNIT.format(
        command=" ".join(map(_quoted, [*own_command(), "serve"])),
        environment=_quoted(f"MUNINN_HOME={home.absolute()}"),
        target="multi-user.target" if system_wide else "default.target",
    )


def _quoted(word: str) -> str:
    return '"' + word.translate(str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n", "%": "%%"})) + '"'


def notify(state: str) -> None:
    """sd_notify(3). Outside systemd it does nothing."""
    if not (address := os.environ.get("NOTIFY_SOCKET")):
        return
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.setblocking(False)
            channel.sendto(state.encode(), "\0" + address[1:] if address.startswith("@") else address)
    except OSError as error:
        log.warning("systemd did not take %s: %s", state, error)


@asynccontextmanager
async def watched(house: House) -> AsyncIterator[None]:
    """Reports readiness, and then life for as long as the event loop turns and the database answers."""
    notify("READY=1")
    heartbeat = asyncio.create_task(_beat(house))
    try:
        yield
    finally:
        heartbeat.cancel()


async def _beat(house: House) -> None:
    while microseconds := int(os.environ.get("WATCHDOG_USEC", 0)):
        await house.db.one("SELECT 1")
        notify("WATCHDOG=1")
        await asyncio.sleep(microseconds / 1e6 / 4)
