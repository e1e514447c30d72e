"""The Matrix client-server API: requests, rate limits and media."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar
from urllib.parse import quote

import httpx

from muninn.errors import MuninnError

log = logging.getLogger(__name__)

Json = dict[str, Any]
T = TypeVar("T")

MAX_FILE_BYTES = 20_000_000
TOO_LARGE = f"That file is over my limit of {MAX_FILE_BYTES // 10**6} MB. Send a smaller one."
_MEDIA_ADDRESS = re.compile(r"mxc://(\w[\w.:\[\]-]*/[\w-]+)", re.ASCII)


class Unreachable(MuninnError):
    """Worth trying again."""


class Revoked(MuninnError):
    """The access token is of no more use."""


class Refused(MuninnError):
    """The server said no, and would say so again."""

    def __init__(self, status: int, answer: Json) -> None:
        super().__init__(f"The Matrix server refused: {str(answer.get('error', f'HTTP {status}')).rstrip('.')}.")
        self.status, self.answer = status, answer


async def patiently(work: Callable[[], Awaitable[T]]) -> T:
    """Try until the server is back."""
    pause = 0.25
    while True:
        try:
            return await work()
        except Unreachable as error:
            log.warning("%s", error)
            await asyncio.sleep(pause := min(pause * 2, 15))


def path(*parts: str) -> str:
    return "/".join(quote(part, safe="") for part in parts)


class Homeserver:
    def __init__(self, http: httpx.AsyncClient, url: str, token: str = "") -> None:
        self._http = http
        self.url = url
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}

    async def get(self, endpoint: str, **query: Any) -> Any:
        given = {name: value for name, value in query.items() if value is not None}
        return await self._json("GET", f"client/v3/{endpoint}", params=given)

    async def post(self, endpoint: str, body: Json) -> Any:
        return await self._json("POST", f"client/v3/{endpoint}", json=body)

    async def put(self, endpoint: str, body: Json) -> Any:
        return await self._json("PUT", f"client/v3/{endpoint}", json=body)

    async def upload(self, data: bytes) -> str:
        return str((await self._json("POST", "media/v3/upload", content=data))["content_uri"])

    async def download(self, address: str) -> bytes:
        if not (media := _MEDIA_ADDRESS.fullmatch(address)):
            raise MuninnError("That attachment has no Matrix address. Send it again.")
        data = bytearray()
        # A server may keep its media elsewhere. The token does not follow a redirect to another host.
        async with self._open("GET", f"client/v1/media/download/{media[1]}", follow_redirects=True) as response:
            async for chunk in response.aiter_bytes():
                data += chunk
                if len(data) > MAX_FILE_BYTES:
                    raise MuninnError(TOO_LARGE)
        return bytes(data)

    async def _json(self, method: str, endpoint: str, **request: Any) -> Any:
        async with self._open(method, endpoint, **request) as response:
            return await self._read(response)

    async def _read(self, response: httpx.Response) -> Any:
        await response.aread()
        try:
            return response.json()
        except ValueError:
            if response.status_code in (413, 429):  # a proxy's own page
                return {}
            raise Unreachable(f"{self.url} does not answer like a Matrix server. Check the address.") from None

    @asynccontextmanager
    async def _open(self, method: str, endpoint: str, **request: Any) -> AsyncIterator[httpx.Response]:
        url, patience = f"{self.url}/_matrix/{endpoint}", httpx.Timeout(60, connect=5)
        try:
            while True:
                async with self._http.stream(method, url, headers=self._headers, timeout=patience, **request) as reply:
                    if reply.is_success:
                        yield reply
                        return
                    answer = await self._read(reply)
                if reply.status_code != 429:
                    raise self._fault(reply.status_code, answer)
                header = reply.headers.get("Retry-After", "")
                await asyncio.sleep(int(header) if header.isdecimal() else answer.get("retry_after_ms", 5000) / 1000)
        except httpx.HTTPError as error:
            cure = "Check the address, and that it is running."
            raise Unreachable(f"I cannot reach the Matrix server at {self.url} ({error!r}). {cure}") from None

    def _fault(self, status: int, answer: Json) -> MuninnError:
        if answer.get("errcode") == "M_UNKNOWN_TOKEN":
            return Revoked("The Matrix access token was revoked. Sign in again with: muninn connect matrix")
        if status >= 500:
            return Unreachable(f"The Matrix server at {self.url} failed with HTTP {status}. Check its log.")
        return Refused(status, answer)
