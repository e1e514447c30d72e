"""Keeps a model from pointing an MCP server at the household's own network."""

import re
from collections.abc import Iterator
from typing import Any

import httpx

from muninn.errors import MuninnError
from muninn.net.addresses import is_public, with_scheme
from muninn.net.public import system_resolver

ADDRESS_ARGUMENT = re.compile(r"(?:^|_)urls?$|Urls?$|URLs?$")


async def refuse_private(arguments: dict[str, Any]) -> None:
    for address in _addresses(arguments):
        try:
            url = httpx.URL(address)
            # A browser and a library disagree about the host in `http://a\@b`, so no sign-in part is let through.
            plain = url.scheme in ("http", "https") and not url.userinfo
            answers = await system_resolver(url.raw_host.decode()) if plain else []
        except (httpx.InvalidURL, OSError, UnicodeError):
            raise MuninnError("I cannot find that web address. Check its spelling.") from None
        if not answers or not all(map(is_public, answers)):
            raise MuninnError(
                "That is not a public web address, so I will not pass it on. "
                "To allow it, connect the MCP server with --private-addresses yes."
            )


def _addresses(value: object, name: str = "") -> Iterator[str]:
    """Every web address among the arguments, and whatever is given where one is expected."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _addresses(item, key)
    elif isinstance(value, list):
        for item in value:
            yield from _addresses(item, name)
    elif isinstance(value, str) and (value := value.strip()):
        if re.fullmatch(r"https?://\S+", value, re.IGNORECASE):
            yield value
        elif ADDRESS_ARGUMENT.search(name):
            yield with_scheme(value)
