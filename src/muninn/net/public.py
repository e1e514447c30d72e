"""The client for addresses that a model or a page had a hand in. It reaches public hosts only."""

import asyncio
import socket
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import httpx
from socksio import SOCKSError

from muninn.errors import MuninnError
from muninn.net.addresses import is_internet_name, is_public
from muninn.net.proxy import Proxy
from muninn.net.trusted import tls_context

SECONDS = 8
SLOWER_BY_PROXY = 3  # Tor builds a circuit for the look-up, and may build another for the page
MAX_BYTES = 10_000_000
MAX_REDIRECTS = 5
MAX_ADDRESS_CHARACTERS = 2000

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


class PublicClient:
    def __init__(self, resolver: Resolver = system_resolver, transport: httpx.AsyncBaseTransport | None = None) -> None:
        self._resolver = resolver
        self._transport = transport

    async def fetch(
        self, url: str, *, seconds: float = SECONDS, max_bytes: int = MAX_BYTES, proxy: Proxy | None = None
    ) -> Page:
        """GET a page within a deadline and a size that counts after decompression.
        A SOCKS `proxy` is given the checked address, never the name, which it might resolve to a private one."""
        resolve = proxy.resolve if proxy and proxy.resolves else self._resolver
        seconds *= SLOWER_BY_PROXY if proxy else 1
        try:
            # A client per fetch: connections are keyed by address, and must not be shared between names.
            async with (
                asyncio.timeout(seconds),
                httpx.AsyncClient(
                    transport=self._transport,
                    verify=tls_context(),
                    trust_env=False,
                    proxy=proxy.url if proxy else None,
                    timeout=None,
                ) as client,
            ):
                return await _follow(client, resolve, httpx.URL(url), max_bytes)
        except TimeoutError:
            raise FetchError(f"{url} took longer than {seconds:g} seconds.") from None
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError, zlib.error, SOCKSError) as error:
            cause = str(error)[:200] or type(error).__name__
            raise FetchError(f"I could not fetch {url[:200]}: {cause.rstrip('.')}.") from error


async def _follow(client: httpx.AsyncClient, resolve: Resolver, url: httpx.URL, max_bytes: int) -> Page:
    for _ in range(MAX_REDIRECTS + 1):
        response = await client.send(await _pinned_request(url, resolve), stream=True)
        try:
            if response.has_redirect_location:
                url = url.join(response.headers["location"])
                continue
            if not response.is_success:
                status = response.status_code
                raise FetchError(f"{url} answered {status} {httpx.codes.get_reason_phrase(status)}.")
            media_type = response.headers.get("content-type", "").partition(";")[0].strip().lower()
            return Page(str(url), media_type, response.charset_encoding, await _body(response, max_bytes))
        finally:
            await response.aclose()
    raise FetchError(f"{url} redirects more than {MAX_REDIRECTS} times.")


async def _pinned_request(url: httpx.URL, resolve: Resolver) -> httpx.Request:
    """A request to the very address that was checked, so a second DNS answer changes nothing."""
    host = url.raw_host.decode().rstrip(".")
    if len(str(url)) > MAX_ADDRESS_CHARACTERS:
        raise FetchError(f"That address is longer than the limit of {MAX_ADDRESS_CHARACTERS} characters.")
    if url.scheme not in ("http", "https") or not host or url.userinfo or not 0 <= (url.port or 0) < 2**16:
        raise FetchError(f"{url} is not a plain http or https address.")
    addresses = await resolve(host) if is_internet_name(host) else [host]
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
    encoding = response.headers.get("content-encoding", "").lower() or "identity"
    if encoding not in ("identity", "gzip", "x-gzip", "deflate"):
        raise FetchError("That page is compressed in a way that I did not ask for, and cannot read.")
    inflater = None if encoding == "identity" else zlib.decompressobj(wbits=47)
    body = bytearray()
    assert isinstance(response.stream, httpx.AsyncByteStream)
    async for chunk in response.stream:
        body += inflater.decompress(chunk, max_bytes + 1 - len(body)) if inflater else chunk
        if len(body) > max_bytes:
            raise FetchError(f"That page is larger than the limit of {max_bytes / 1e6:g} MB.")
        if inflater and inflater.eof:
            break
    if inflater and not inflater.eof:
        raise FetchError("That page was cut off on its way here. Please try again.")
    return bytes(body)
