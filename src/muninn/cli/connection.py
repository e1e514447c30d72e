"""Finding the server of this home, and doing without it."""

import json
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import httpx
from filelock import FileLock, Timeout

from muninn.errors import MuninnError
from muninn.paths import muninn_home

Link = Callable[[str, dict[str, Any]], Coroutine[Any, Any, Any]]


def address_file(home: Path) -> Path:
    return home / "server.json"


@contextmanager
def sole_server(home: Path) -> Iterator[None]:
    """The lock dies with its process, so a crash leaves nothing to clean up."""
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        lock = FileLock(home / "server.lock").acquire(timeout=0.5)  # a command may be peeking at it
    except Timeout:
        raise MuninnError(
            f"A Muninn server is already running for {home}. Stop it first, or set MUNINN_HOME."
        ) from None
    with lock:
        address_file(home).unlink(missing_ok=True)
        try:
            yield
        finally:
            address_file(home).unlink(missing_ok=True)


def server_is_running(home: Path) -> bool:
    if not address_file(home).exists():
        return False
    try:
        with FileLock(home / "server.lock", timeout=0):
            return False
    except Timeout:
        return True


class Server:
    """A client of the local API."""

    def __init__(self, home: Path, as_name: str | None) -> None:
        address = json.loads(address_file(home).read_bytes())
        self._as_name = as_name
        headers = {"Authorization": f"Bearer {address['token']}", "Content-Type": "application/json"}
        # Plain HTTP on loopback: not loading certificates saves 50 ms a command.
        self.http = httpx.AsyncClient(
            base_url=f"{address['url']}/local", headers=headers, timeout=None, trust_env=False, verify=False
        )

    async def __call__(self, operation: str, parameters: dict[str, Any]) -> Any:
        async with self._post(operation, parameters) as response:
            return json.loads(await response.aread())

    async def events(self, route: str, parameters: dict[str, Any]) -> AsyncIterator[dict[str, Any]]:
        async with self._post(route, parameters) as response:
            async for line in response.aiter_lines():
                yield json.loads(line)

    @asynccontextmanager
    async def _post(self, route: str, parameters: dict[str, Any]) -> AsyncIterator[httpx.Response]:
        body = json.dumps({"as_name": self._as_name, "parameters": parameters})
        try:
            async with self.http.stream("POST", f"/{route}", content=body) as response:
                if not response.is_success:
                    await response.aread()
                    unexplained = f"The server failed ({response.status_code}). Its log has the details."
                    raise MuninnError(str(response.json()["detail"]) if response.is_client_error else unexplained)
                yield response
        except httpx.HTTPError as error:
            raise MuninnError(
                "The server stopped before it answered. Check what was done before you repeat it."
            ) from error


@asynccontextmanager
async def connected(as_name: str | None) -> AsyncIterator[Link]:
    home = muninn_home()
    if server_is_running(home):
        server = Server(home, as_name)
        async with server.http:
            yield server
        return

    from muninn.app import open_house
    from muninn.ops.logs import start_logging
    from muninn.ops.operations import perform

    async with open_house(home) as house:
        start_logging(house.config)
        yield lambda operation, parameters: perform(house, operation, as_name, parameters)
