"""Muninn's Matrix account. Its user, device, token and key store are one unit."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import Field, SecretStr

from muninn.config import Section, Url
from muninn.errors import MuninnError
from muninn.services.matrix_api import Homeserver, Json
from muninn.services.matrix_rooms import Rooms, digest
from muninn.toolbox import Feature, House
from muninn.transports.matrix.records import MIGRATIONS

if TYPE_CHECKING:
    from muninn.services.matrix_identity import Identity

MATRIX = "matrix"
SIGN_IN_AGAIN = "Sign in again with: muninn connect matrix"


class MatrixSettings(Section):
    section = MATRIX
    url: Url | None = None
    """The homeserver's address. `muninn connect matrix` sets this and the next three together."""
    user: str = ""
    """Muninn's own Matrix id."""
    device: str = ""
    """The device that the key store belongs to."""
    token: SecretStr = SecretStr("")
    """That device's access token."""
    late_minutes: float = Field(default=5, gt=0)
    """A command that changes the house and is older than this is asked about first."""


feature = Feature(MATRIX, settings=[MatrixSettings], migrations=MIGRATIONS)


def key_store(house: House, account: MatrixSettings) -> Path:
    return house.config.home / MATRIX / f"device-{digest(account.user + account.device)[:16]}.db"


def identity(house: House, user: str) -> "Identity":
    from muninn.services.matrix_identity import Identity

    return Identity(house.config.home / MATRIX / f"identity-{digest(user)[:16]}.json", user)


def homeserver(house: House, account: MatrixSettings) -> Homeserver:
    return Homeserver(house.http, str(account.url), account.token.get_secret_value())


async def load_encryption() -> None:
    """Only now, so that a library that will not load costs Matrix alone; and off the loop, since it is slow."""
    try:
        await asyncio.to_thread(import_module, "muninn.services.matrix_keys")
    except ImportError as error:
        raise MuninnError(
            f"Matrix's encryption does not load ({error}). Delete .venv and run scripts/start to install it again."
        ) from error


@asynccontextmanager
async def open_rooms(house: House, account: MatrixSettings) -> AsyncIterator[Rooms]:
    await load_encryption()
    from muninn.services.matrix_keys import Keys

    if not (store := key_store(house, account)).exists():
        raise MuninnError(f"The Matrix key store {store} is missing. {SIGN_IN_AGAIN}")
    server = homeserver(house, account)
    keys = Keys(server, store, account.user, account.device)
    try:
        yield Rooms(server, keys, account.user)
    finally:
        await keys.close()


async def verify(rooms: Rooms, account: MatrixSettings) -> Json:
    """Check the unit against the server. Gives the account's published keys."""
    from muninn.services.matrix_identity import published_keys

    holder = await rooms.server.get("account/whoami")
    if (holder["user_id"], holder.get("device_id")) != (account.user, account.device):
        raise MuninnError(f"The Matrix token is not that of {account.user}'s device {account.device}. {SIGN_IN_AGAIN}")
    published = await published_keys(rooms.server, account.user)
    keys = published.get("device_keys", {}).get(account.device, {}).get("keys", {})
    if await rooms.keys.fingerprint() not in keys.values():
        raise MuninnError(f"The Matrix key store does not hold the keys that the server knows. {SIGN_IN_AGAIN}")
    return published
