"""A SearXNG server's search API."""

import asyncio
from dataclasses import dataclass

import httpx
from pydantic import BaseModel, ValidationError
from socksio import SOCKSError

from muninn.errors import MuninnError
from muninn.words import join

SECONDS = 20
REFUSALS = {
    403: "refuses to answer in JSON. Add json to search.formats in its settings.yml, and restart it.",
    429: "limits how often I may ask. Set server.limiter to false in its settings.yml, or put me on its pass_ip list.",
}


@dataclass(frozen=True)
class Hit:
    url: str
    title: str
    snippet: str


@dataclass(frozen=True)
class Results:
    hits: list[Hit]
    answers: list[str]
    """Direct answers, such as a currency conversion."""


class _Entry(BaseModel):
    url: str | None = None
    title: str | None = None
    content: str | None = None
    answer: str | None = None


class _Reply(BaseModel):
    results: list[_Entry]
    answers: list[_Entry | str] = []  # older servers send strings
    unresponsive_engines: list[tuple[str, str]] = []


async def search(http: httpx.AsyncClient, server: str, query: str) -> Results:
    reply = await _ask(http, server, query)
    hits: dict[str, Hit] = {}
    for entry in reply.results:
        if entry.url and entry.url.startswith(("http://", "https://")):
            hits.setdefault(entry.url, Hit(entry.url, _line(entry.title or entry.url), _line(entry.content)))
    answers = [text for each in reply.answers if (text := _line(each if isinstance(each, str) else each.answer))]
    if not hits and not answers and reply.unresponsive_engines:
        down = join([f"{engine} ({cause})" for engine, cause in reply.unresponsive_engines[:5]])
        raise MuninnError(f"Search is not working just now: no answer from {down}. Try again later.")
    return Results(list(hits.values()), answers)


async def _ask(http: httpx.AsyncClient, server: str, query: str) -> _Reply:
    # To SearXNG, a word that starts with ! : or < chooses an engine, a language or a timeout, and !! redirects.
    words = " ".join(word.lstrip("!:<") for word in query.split())
    try:
        async with asyncio.timeout(SECONDS):
            response = await http.post(f"{server}/search", data={"q": words, "format": "json"})
    except (httpx.HTTPError, httpx.InvalidURL, SOCKSError, TimeoutError) as error:
        raise MuninnError(
            f"I cannot reach the search server ({type(error).__name__}). "
            "Check that SearXNG is running, and its proxy if there is one."
        ) from None
    if not response.is_success:
        fault = REFUSALS.get(response.status_code, f"answered {response.status_code}. Check its address and its log.")
        raise MuninnError(f"The search server {fault}")
    try:
        return _Reply.model_validate_json(response.content)
    except ValidationError:
        raise MuninnError("The search server does not answer like SearXNG. Check its address.") from None


def _line(text: str | None) -> str:
    return " ".join((text or "").split())
