"""Where the connected services listen, and the cheapest way to learn whether they still do."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import httpx

from muninn.toolbox import House

KNOCK_SECONDS = 8
USUAL_PORTS = {"nats": 4222, "tls": 4222, "ws": 80, "wss": 443}
GATEWAY_FAULTS = (502, 503, 504)


@dataclass(frozen=True)
class Endpoint:
    name: str
    url: str

    @property
    def place(self) -> str:
        """Without a password or a path, which may be someone's secret."""
        return urlsplit(self.url).netloc.rpartition("@")[2]


def endpoints(house: House) -> set[Endpoint]:
    """Each is named after its section of the settings."""
    return {
        Endpoint(name, url)
        for name, kind in house.config.sections.items()
        if name != "web"  # Muninn's own address
        for url in _addresses(house.config[kind].model_dump())
    }


def _addresses(value: Any) -> Iterator[str]:
    if isinstance(value, list | tuple):
        for item in value:
            yield from _addresses(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key.endswith("url") and isinstance(item, str) and "://" in item:
                yield item
            elif key.endswith("_host") and item and (port := value.get(key.removesuffix("host") + "port")):
                yield f"tcp://{item}:{port}"
            else:
                yield from _addresses(item)


async def knock(house: House, endpoint: Endpoint) -> str | None:
    """What is wrong, if anything. It sends no credentials, so a refusal counts as an answer."""
    parts = urlsplit(endpoint.url)
    try:
        async with asyncio.timeout(KNOCK_SECONDS):
            if parts.scheme in ("http", "https"):
                status = (await house.http.head(endpoint.url, headers={"Connection": "close"})).status_code
                return f"{endpoint.place} answers with error {status}." if status in GATEWAY_FAULTS else None
            _, writer = await asyncio.open_connection(parts.hostname, parts.port or USUAL_PORTS.get(parts.scheme))
            writer.close()
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError) as error:
        return f"{endpoint.place} does not answer ({type(error).__name__})."
    return None
