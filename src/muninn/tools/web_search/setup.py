"""Connecting the search server, and checking it."""

import httpx

from muninn.config import Strict, Url, validated
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.toolbox import House
from muninn.tools.web_search.actions import capability
from muninn.tools.web_search.web import SearchSettings, find, has_search
from muninn.words import count

TRIAL = "raven"


class Form(Strict):
    """Search the web through your own SearXNG server."""

    url: Url
    """Address of the SearXNG server"""
    proxy: str = ""
    """SOCKS proxy, if any, such as socks5://127.0.0.1:9050 for Tor"""


@capability.connector("search", Form, is_connected=lambda config, _: has_search(config))
async def connect(house: House, _person: Person, form: Form) -> str:
    values = {"url": form.url.removesuffix("/search"), "proxy": form.proxy or None}
    settings = validated(SearchSettings, values, "search")
    try:
        results = await find(house, TRIAL, settings)
    except httpx.InvalidURL as error:
        raise MuninnError(f"That is not a web address ({error}). Check --url and --proxy.") from None
    house.config.save(SearchSettings, url=settings.url, proxy=settings.proxy)
    return f"Connected. A trial search gave {count(len(results.hits), 'result')}."


@capability.check
async def search(house: House) -> str | None:
    if not has_search(house.config):
        return None
    return f"a trial search gave {count(len((await find(house, TRIAL)).hits), 'result')}"
