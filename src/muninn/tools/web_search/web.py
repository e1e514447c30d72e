"""The web as this house reaches it: the owner's search server, and public pages."""

import httpx
from pydantic import Field, SecretStr, field_validator

from muninn.config import Config, Section, Url
from muninn.errors import MuninnError
from muninn.net.addresses import is_internet_name, is_public, with_scheme
from muninn.net.proxy import Proxy
from muninn.net.trusted import trusted_client
from muninn.services import searxng
from muninn.services.pages import Article, PageReader
from muninn.toolbox import House

HOW_TO_CONNECT = "An admin can run: muninn connect search"


class SearchSettings(Section):
    section = "search"
    url: Url | None = None
    """The address of a SearXNG server."""
    proxy: SecretStr | None = None
    """A SOCKS proxy for pages, pictures, captions and a search server outside the house. Tor's is socks5://127.0.0.1:9050."""
    proxy_dns: bool = True
    """Look names up through the proxy, which only Tor can do. With false, your own DNS server sees which sites are read."""
    results: int = Field(5, ge=1, le=10)
    """How many results a search shows."""

    @field_validator("proxy")
    @classmethod
    def _is_socks(cls, proxy: SecretStr | None) -> SecretStr | None:
        if proxy and not proxy.get_secret_value().startswith(("socks5://", "socks5h://")):
            raise ValueError("It must start with socks5://.")
        return proxy


def proxy_of(config: Config) -> Proxy | None:
    settings = config[SearchSettings]
    return Proxy(settings.proxy.get_secret_value(), settings.proxy_dns) if settings.proxy else None


def has_search(config: Config) -> bool:
    return config[SearchSettings].url is not None


async def find(house: House, query: str, settings: SearchSettings | None = None) -> searxng.Results:
    settings = settings or house.config[SearchSettings]
    if settings.url is None:
        raise MuninnError(f"I am not set up for web search yet. {HOW_TO_CONNECT}")
    host = httpx.URL(settings.url).host
    if settings.proxy and (host.endswith(".onion") or is_internet_name(host) or is_public(host)):
        async with trusted_client(settings.proxy.get_secret_value()) as http:
            return await searxng.search(http, settings.url, query)
    return await searxng.search(house.http, settings.url, query)


def _reader(house: House) -> PageReader:
    return PageReader(house.web)


async def read_page(house: House, url: str) -> Article:
    return await house.part(_reader).read(with_scheme(url), proxy_of(house.config))
