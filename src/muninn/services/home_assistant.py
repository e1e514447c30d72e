"""Home Assistant's REST and WebSocket interfaces."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import httpx

from muninn.errors import MuninnError
from muninn.net.trusted import tls_context

if TYPE_CHECKING:
    from websockets.asyncio.client import ClientConnection

Json = dict[str, Any]

CONNECT_SECONDS = 5
ANSWER_SECONDS = 15
LARGEST_MESSAGE_BYTES = 64 * 2**20


class Unreachable(MuninnError):
    """The request never arrived."""


class BadToken(MuninnError):
    """Home Assistant bans an address after a few of these, so the token is not sent again."""


class Refused(MuninnError):
    """Home Assistant understood the request, and did not carry it out."""


class NoAnswer(Exception):
    """A change was sent and no answer came, so it may have happened. That is why it is no `MuninnError`."""


class HomeAssistant:
    def __init__(self, http: httpx.AsyncClient, url: str, token: str) -> None:
        self.url = url
        self._http = http
        self._token = token
        self._token_refused = False

    async def call_service(self, domain: str, service: str, data: Json, response: bool = False) -> Any:
        """The service's response if one is asked for, or else the states that changed meanwhile."""
        path = f"services/{domain}/{service}{'?return_response' if response else ''}"
        answer = self._json(await self._request("POST", path, data, may_change=not response))
        return answer["service_response"] if response else answer

    async def state(self, entity_id: str) -> Json:
        state: Json = await self.get(f"states/{quote(entity_id, safe='')}")
        return state

    async def camera_image(self, entity_id: str, width: int | None = None) -> bytes:
        size = f"?width={width}&height={width * 9 // 16}" if width else ""
        return (await self._request("GET", f"camera_proxy/{quote(entity_id, safe='')}{size}")).content

    async def get(self, path: str) -> Any:
        """Any JSON under /api/, such as `config`."""
        return self._json(await self._request("GET", path))

    async def command(self, kind: str, **fields: Any) -> Any:
        """One WebSocket command, on a connection of its own."""
        socket = await self.open_socket()
        try:
            return await socket.command(kind, **fields)
        finally:
            await socket.close()

    async def open_socket(self, on_event: Callable[[Json], None] = lambda _event: None) -> Socket:
        from websockets.asyncio.client import connect
        from websockets.exceptions import WebSocketException

        self._check_token()
        address = f"ws{self.url.removeprefix('http')}/api/websocket"
        tls = tls_context() if address.startswith("wss") else None
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                connection = await connect(address, ssl=tls, proxy=None, max_size=LARGEST_MESSAGE_BYTES)
                await connection.recv()
                await connection.send(json.dumps({"type": "auth", "access_token": self._token}))
                verdict = json.loads(await connection.recv())
        except (OSError, ValueError, WebSocketException):
            raise _unreachable(self.url) from None
        if verdict.get("type") != "auth_ok":
            await connection.close()
            self._token_refused = True
            self._check_token()
        return Socket(connection, self.url, on_event)

    def _check_token(self) -> None:
        if self._token_refused:
            raise BadToken(
                "Home Assistant refused my token. An admin can create a long-lived token on their "
                "Home Assistant profile page, and run: muninn connect home"
            )

    async def _request(
        self, method: str, path: str, body: Json | None = None, may_change: bool = False
    ) -> httpx.Response:
        self._check_token()
        headers = {"Authorization": f"Bearer {self._token}"}
        try:
            answer = await self._http.request(
                method, f"{self.url}/api/{path}", json=body, headers=headers, timeout=httpx.Timeout(20, connect=5)
            )
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.InvalidURL):
            raise _unreachable(self.url) from None
        except httpx.TransportError as error:
            raise (NoAnswer(path) if may_change else _unreachable(self.url)) from error
        if answer.status_code == httpx.codes.UNAUTHORIZED:
            self._token_refused = True
            self._check_token()
        if not answer.is_success:
            raise Refused(f"Home Assistant could not do that ({_reason(answer)}).")
        return answer

    def _json(self, answer: httpx.Response) -> Any:
        try:
            return answer.json()
        except ValueError:
            raise Unreachable(f"{self.url} does not answer like Home Assistant. Check the address.") from None


class Socket:
    """A signed-in WebSocket. Events and answers arrive in the order that Home Assistant made them."""

    def __init__(self, connection: ClientConnection, url: str, on_event: Callable[[Json], None]) -> None:
        self._connection = connection
        self._url = url
        self._ids = count(1)
        self._waiting: dict[int, asyncio.Future[Json]] = {}
        self._reader = asyncio.create_task(self._read(on_event))

    async def command(self, kind: str, **fields: Any) -> Any:
        from websockets.exceptions import ConnectionClosed

        number = next(self._ids)
        self._waiting[number] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(CONNECT_SECONDS if kind == "ping" else ANSWER_SECONDS):
                await self._connection.send(json.dumps({"id": number, "type": kind, **fields}))
                either: list[asyncio.Future[Any]] = [self._waiting[number], self._reader]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            answer = self._waiting[number].result()
        except (ConnectionClosed, TimeoutError, asyncio.InvalidStateError):
            raise _unreachable(self._url) from None
        finally:
            del self._waiting[number]
        if error := answer.get("error"):
            cure = " My token must be an administrator's." if error["code"] == "unauthorized" else ""
            raise Refused(f"Home Assistant could not do that ({error['message']}).{cure}")
        return answer.get("result")

    async def wait_closed(self) -> None:
        await asyncio.wait([self._reader])

    async def close(self) -> None:
        self._connection.transport.abort()  # a closing handshake would wait on a server that is gone
        await self.wait_closed()

    async def _read(self, on_event: Callable[[Json], None]) -> None:
        from websockets.exceptions import ConnectionClosed

        with suppress(ConnectionClosed):
            async for text in self._connection:
                message = json.loads(text)
                if message["type"] == "event":
                    on_event(message["event"])
                elif waiting := self._waiting.get(message["id"]):
                    waiting.set_result(message)


def _unreachable(url: str) -> Unreachable:
    return Unreachable(f"I cannot reach Home Assistant at {url}. Check that it is running.")


def _reason(answer: httpx.Response) -> str:
    try:
        return str(answer.json()["message"])[:200].rstrip(".")
    except (ValueError, KeyError, TypeError):
        return f"{answer.status_code} {answer.reason_phrase}"
