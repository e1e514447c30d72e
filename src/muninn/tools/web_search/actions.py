"""Searching, and reading one page."""

import re
from dataclasses import replace
from textwrap import shorten
from typing import Annotated

from pydantic import Field

from muninn.net.addresses import WEB_ADDRESS, addresses_in
from muninn.toolbox import Capability, Content, Context, Effect, Receipt
from muninn.tools.web_search import passages
from muninn.tools.web_search.answering import finished, lines_about
from muninn.tools.web_search.links import topic_of
from muninn.tools.web_search.passages import inert
from muninn.tools.web_search.web import HOW_TO_CONNECT, SearchSettings, find, read_page

SNIPPET_CHARACTERS = 200
Query = Annotated[str, Field(min_length=1, max_length=400)]
Link = Annotated[str, Field(min_length=1, max_length=2000)]
_ASKS_FOR_A_SEARCH = r"search|look (?:up|for|it up)|find out|google|online|web\b|internet"
_CURRENT_AFFAIRS = r"news|headlines|latest|stories|front page|updates|price|rates?\b|stock|shares|dollar|euro|review"
# A question about the family goes to a search engine only if that is asked for.
_IMPERSONAL_QUESTION = (
    r"^(?!.*\b(?:my|our|i|we|you|https?)\b)(?:is|are|does|did|any|.*\b(?:what|when|where|who|which|how))"
)

# Reading a page needs no server, so only `search` can be short of one.
capability = Capability(
    "web_search",
    "web search",
    emoji="🔍",
    setup=HOW_TO_CONNECT,
    settings=[SearchSettings],
    declines=["is the oven still on", "when is Nan coming over"],
)


@capability.action(
    Effect.READ,
    output=Content.PUBLIC,
    reaches_out=True,
    searches=True,
    cues=f"{_ASKS_FOR_A_SEARCH}|{_CURRENT_AFFAIRS}|{_IMPERSONAL_QUESTION}",
    timeout=300,
    worked={
        "is the ferry strike still on": {"query": "ferry strike news"},
        "find out when the tip closes": {"query": "tip closing time"},
    },
)
async def search(ctx: Context, query: Query) -> Receipt:
    """Search the web."""
    found = await results.run(ctx, query)
    if not found.subject:
        return found
    task = f"{ctx.message.text[:400]}\nAnswer from the search results above, in at most three sentences."
    answer = " ".join(finished(await lines_about(ctx.house.models, re.sub(WEB_ADDRESS, "", found.text), task)))
    sources = [f"{number}. {link}" for number, link in enumerate(found.subject["links"], 1)]
    return replace(found, text="\n".join([answer, "", *sources])) if answer else found


@capability.action(Effect.READ, hidden=True, output=Content.PUBLIC, reaches_out=True, searches=True)
async def results(ctx: Context, query: Query) -> Receipt:
    """List what a search finds."""
    found = await find(ctx.house, query)
    hits = found.hits[: ctx.house.config[SearchSettings].results]
    ctx.found.update(links := [hit.url for hit in hits])
    lines = [inert(answer[:400]) for answer in found.answers[:2]] + [
        f"{number}. {inert(hit.title[:120])} {hit.url}\n   {inert(shorten(hit.snippet, SNIPPET_CHARACTERS, placeholder='…'))}"
        for number, hit in enumerate(hits, 1)
    ]
    if not lines:
        return Receipt(f'The search found nothing for "{query}". Try other words.')
    return Receipt("\n".join(lines), subject={"links": links})


@capability.action(
    Effect.READ,
    output=Content.PUBLIC,
    reaches_out=True,
    address="url",
    cues=r"https?:|www\.",
    quoted=("url",),
    timeout=90,
    says=[rf"(?:read|fetch|open)(?: (?:me )?(?:this|the)(?: web)? (?:page|article|link))?:? (?P<url>{WEB_ADDRESS})"],
    worked={"what does https://a.example/b say on fees": {"url": "https://a.example/b"}},
)
async def read(ctx: Context, url: Link) -> Receipt:
    """Read one web page or PDF."""
    asked = re.sub(WEB_ADDRESS, "", ctx.message.text) if addresses_in(ctx.message.text) or ctx.found else ""
    text = await _extracts(ctx, url, topic_of(asked))
    return Receipt(text, material=f"Web page: {text}")


async def _extracts(ctx: Context, url: str, topic: str) -> str:
    """As much of a page as a model can read: what is closest to the topic, or else to the page's opening."""
    article = await read_page(ctx.house, url)
    every = passages.split(article.text)
    budget = passages.reading_budget(await ctx.house.models.context_size())
    kept = await passages.nearest(ctx.house.embedder, every, topic or f"{article.title} {every[0]}", budget)
    heading = f"{inert(article.title)} {article.url}".strip() + (" (extracts)" if len(kept) < len(every) else "")
    return "\n\n".join([heading, *map(inert, kept)])


@capability.action(Effect.READ, hidden=True, output=Content.PUBLIC, reaches_out=True, address="url", timeout=300)
async def ask(ctx: Context, url: Link, question: str) -> Receipt:
    """Answer a question from one page."""
    page = await _extracts(ctx, url, topic_of(question.replace("this text", "")))
    answer = finished(await lines_about(ctx.house.models, page, f"{question}\nAnswer in at most three sentences."))
    return Receipt(" ".join(answer) or page)
