"""The client for addresses that a model or a page had a hand in. It reaches public hosts only."""

import asyncio
import socket
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

import httpx

from muninn.errors import MuninnError
from muninn.net.trusted import tls_context

MAX_BYTES = 10_000_000
MAX_REDIRECTS = 5
LOCAL_SUFFIXES = (".local", ".localhost", ".internal", ".lan", ".home.arpa")
# These IPv6 ranges carry an IPv4 address inside, which may be a private one.
TUNNELS = [ip_network(net) for net in ("::/96", "::ffff:0:0/96", "64:ff9b::/96", "2002::/16", "2001::/32")]

Resolver = Callable[[str], Awaitable[list[str]]]


class FetchError(MuninnError):
    """A page could not be fetched, or was not allowed to be."""


@dataclass(frozen=True)
class Page:
    url: str
    media_type: str
    charset: str | None
    body: bytes


async def system_resolver(host: str) -> list[str]:
    answers = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(answer[4][0]) for answer in answers]


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address) and (ip.is_site_local or any(ip in tunnel for tunnel in TUNNELS)):
        return False
    return ip.is_global and not ip.is_multicast


class PublicClient:
    def __init__(self, resolver: Resolver = system_resolver, transport: httpx.AsyncBaseTransport | None = None) -> None:
        self._resolver = resolver
        self._transport = transport

    async def fetch(self, url: str, *, seconds: float = 8, max_bytes: int = MAX_BYTES) -> Page:
        """GET a page within a deadline and a size that counts after decompression."""
        try:
            # A client per fetch: connections are keyed by address, and must not be shared between names.
            async with (
                asyncio.timeout(seconds),
                httpx.AsyncClient(transport=self._transport, verify=tls_context(), trust_env=False) as client,
            ):
                return await self._follow(client, httpx.URL(url), max_bytes)
        except TimeoutError:
            raise FetchError(f"{url} took longer than {seconds:g} seconds.") from None
        except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError, zlib.error) as error:
            raise FetchError(f"I could not fetch {url}: {error or type(error).__name__}.") from error

    async def _follow(self, client: httpx.AsyncClient, url: httpx.URL, max_bytes: int) -> Page:
        for _ in range(MAX_REDIRECTS + 1):
            response = await client.send(await self._pinned_request(url), stream=True)
            try:
                if response.has_redirect_location:
                    url = url.join(response.headers["location"])
                    continue
                if not response.is_success:
                    raise FetchError(f"{url} answered {response.status_code} {response.reason_phrase}.")
                media_type = response.headers.get("content-type", "").partition(";")[0].strip().lower()
                return Page(str(url), media_type, response.charset_encoding, await _body(response, max_bytes))
            finally:
                await response.aclose()
        raise FetchError(f"{url} redirects more than {MAX_REDIRECTS} times.")

    async def _pinned_request(self, url: httpx.URL) -> httpx.Request:
        """A request to the very address that was checked, so a second DNS answer changes nothing."""
        host = url.raw_host.decode().rstrip(".")
        if url.scheme not in ("http", "https") or not host or url.userinfo:
            raise FetchError(f"{url} is not a plain http or https address.")
        addresses = [] if f".{host}".endswith(LOCAL_SUFFIXES) else await self._resolver(host)
        if not addresses or not all(map(is_public, addresses)):
            raise FetchError(f"{host} is not a public address, so I will not fetch it.")
        return httpx.Request(
            "GET",
            url.copy_with(host=addresses[0]),
            headers={"Host": url.netloc.decode(), "User-Agent": "Muninn", "Accept-Encoding": "gzip"},
            extensions={"sni_hostname": host},
        )


async def _body(response: httpx.Response, max_bytes: int) -> bytes:
    # httpx inflates a whole chunk at once, which a small bomb would exploit.
    inflater = zlib.decompressobj(wbits=47) if response.headers.get("content-encoding") == "gzip" else None
    body = bytearray()
    assert isinstance(response.stream, httpx.AsyncByteStream)
    async for chunk in response.stream:
        body += inflater.decompress(chunk, max_bytes + 1 - len(body)) if inflater else chunk
        if len(body) > max_bytes:
            raise FetchError(f"That page is larger than the limit of {max_bytes / 1e6:g} MB.")
        if inflater and inflater.eof:
            break
    return bytes(body)
