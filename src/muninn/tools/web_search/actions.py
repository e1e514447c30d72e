"""Searching, and reading one page."""

import re
from dataclasses import replace
from textwrap import shorten
from typing import Annotated

from pydantic import Field

from muninn.net.addresses import WEB_ADDRESS, addresses_in
from muninn.toolbox import Call, Capability, Content, Context, Effect, Receipt
from muninn.tools.web_search import passages
from muninn.tools.web_search.answering import finished, lines_about
from muninn.tools.web_search.passages import inert
from muninn.tools.web_search.web import HOW_TO_CONNECT, SearchSettings, find, has_search, read_page
from muninn.words import key_words, with_digits

SNIPPET_CHARACTERS = 200
Query = Annotated[str, Field(min_length=1, max_length=400)]
Link = Annotated[str, Field(min_length=1, max_length=2000)]
_JUST_ASKING = {"read", "summarise", "summarize", "summary", "sum", "up", "what", "say", "page", "article", "please"}
_ONLINE = r"(?:the web|the internet|online|google)"

# Reading a page needs no server, so only `search` can be short of one.
capability = Capability("web_search", "web search", emoji="🔍", setup=HOW_TO_CONNECT, settings=[SearchSettings])


@capability.action(
    Effect.READ,
    output=Content.PUBLIC,
    reaches_out=True,
    searches=True,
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


@capability.action(
    Effect.READ,
    hidden=True,
    output=Content.PUBLIC,
    reaches_out=True,
    searches=True,
    says=[
        rf"(?:(?:search|look) (?:on )?{_ONLINE} for|(?:do a )?web search(?: for)?:?) (?P<query>.+)",
        rf"(?:search for|look up) (?P<query>.+?) (?:on )?{_ONLINE}",
    ],
)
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
    says=[rf"(?:read|fetch)(?: (?:me )?(?:this|the)(?: web)? (?:page|article|link))?:? (?P<url>{WEB_ADDRESS})"],
    worked={"what does https://a.example/b say on fees": {"url": "https://a.example/b"}},
)
async def read(ctx: Context, url: Link) -> Receipt:
    """Read one web page or PDF."""
    article = await read_page(ctx.house, url)
    every = passages.split(article.text)
    asked = [word for word in key_words(re.sub(WEB_ADDRESS, "", ctx.message.text)) if word not in _JUST_ASKING]
    question = " ".join(asked) if addresses_in(ctx.message.text) or ctx.found else ""
    budget = passages.reading_budget(await ctx.house.models.context_size())
    kept = await passages.nearest(ctx.house.embedder, every, question or f"{article.title} {every[0]}", budget)
    heading = f"{inert(article.title)} {article.url}".strip() + (" (extracts)" if len(kept) < len(every) else "")
    text = "\n\n".join([heading, *map(inert, kept)])
    return Receipt(text, material=f"Web page: {text}")


@capability.action(Effect.READ, hidden=True, output=Content.PUBLIC, reaches_out=True, address="url", timeout=300)
async def ask(ctx: Context, url: Link, question: str) -> Receipt:
    """Answer a question from one page."""
    page = (await read.run(ctx, url)).text
    answer = finished(await lines_about(ctx.house.models, page, f"{question}\nAnswer in at most three sentences."))
    return Receipt(" ".join(answer) or page)


@capability.reflex(rf"(?:summari[sz]e|sum up|tl;?dr|what|does|according to)\b.*?(?P<url>{WEB_ADDRESS}).*")
async def about_a_page(_ctx: Context, match: re.Match[str]) -> Call | None:
    if len(addresses_in(match[0])) > 1 or re.search(r"youtube\.com/|youtu\.be/", match["url"]):
        return None
    return Call(ask.tool, {"url": match["url"], "question": match[0].replace(match["url"], "this text")})


@capability.reflex(
    r"(?:(?:is there )?any|(?:what'?s|what is) the(?: latest)?|(?:the )?latest) news (?:on|about) (?!(?:my|our|it|that|this)\b)(.+)"
)
async def news(ctx: Context, match: re.Match[str]) -> Call | None:
    return Call(results.tool, {"query": f"{match[1]} news"}) if has_search(ctx.house.config) else None


@capability.reflex(r"(?:read|open) (?:me )?(?:the |number |result |link )?(\w+)(?: (?:one|result|link))?")
async def read_result(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did(search.tool, results.tool)
    links = last.receipt.subject.get("links", []) if last else []
    rank = re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)?", with_digits(match[1]).replace("second", "2"))
    return Call(read.tool, {"url": links[int(rank[1]) - 1]}) if rank and 0 < int(rank[1]) <= len(links) else None
