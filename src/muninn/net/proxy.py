"""A SOCKS5 proxy, and looking a name up through it, so that the house's DNS never learns what is read."""

import asyncio
from contextlib import closing
from dataclasses import dataclass, field
from ipaddress import ip_address

import httpx

from muninn.errors import MuninnError

DEFAULT_PORT = 1080
_VERSION, _OPEN, _PASSWORD = 5, 0, 2
_RESOLVE = 0xF0  # Tor's extension, which no SOCKS library here speaks: https://spec.torproject.org/socks-extensions
_IPV4, _NAME, _IPV6 = 1, 3, 4
_NOT_FOUND = 4


@dataclass(frozen=True)
class Proxy:
    url: str = field(repr=False)
    resolves: bool = True
    """Whether names are looked up through it."""

    async def resolve(self, host: str) -> list[str]:
        address = httpx.URL(self.url)
        try:
            reader, writer = await asyncio.open_connection(address.host, address.port or DEFAULT_PORT)
        except OSError:
            raise MuninnError("I cannot reach the proxy, and fetch nothing without it. Check search.proxy.") from None
        with closing(writer):
            try:
                await _sign_in(reader, writer, address)
                writer.write(bytes([_VERSION, _RESOLVE, 0, _NAME]) + _counted(host) + bytes(2))
                _, status, _, kind = await reader.readexactly(4)
                if status == _NOT_FOUND:
                    raise MuninnError(f"The proxy could not find {host}. Check the address.")
                if not status and kind in (_IPV4, _IPV6):
                    return [str(ip_address(await reader.readexactly(4 if kind == _IPV4 else 16)))]
            except (asyncio.IncompleteReadError, ConnectionError):
                pass  # some proxies hang up on a command that they do not know
        raise MuninnError(
            "The proxy did not look up that name. If it is not Tor, set search.proxy_dns = false; "
            "your own DNS server then sees which sites I read."
        )


async def _sign_in(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, address: httpx.URL) -> None:
    method = _PASSWORD if address.username else _OPEN
    writer.write(bytes([_VERSION, 1, method]))
    accepted = await reader.readexactly(2) == bytes([_VERSION, method])
    if accepted and method == _PASSWORD:
        writer.write(b"\1" + _counted(address.username) + _counted(address.password))
        accepted = await reader.readexactly(2) == b"\1\0"
    if not accepted:
        raise MuninnError("The proxy did not let me in. Check the address, name and password in search.proxy.")


def _counted(text: str) -> bytes:
    return bytes([len(text.encode())]) + text.encode()
