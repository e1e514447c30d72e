"""The readable text of a public page: HTML, PDF or plain."""

import asyncio
import json
import sys
from dataclasses import dataclass

from muninn.net.proxy import Proxy
from muninn.net.public import FetchError, Page, PublicClient
from muninn.services import page_text
from muninn.services.program import run_program

READING_SECONDS = 30
READERS_AT_ONCE = 2


@dataclass(frozen=True)
class Article:
    url: str
    title: str
    text: str


class PageReader:
    def __init__(self, web: PublicClient) -> None:
        self._web = web
        self._readers = asyncio.Semaphore(READERS_AT_ONCE)

    async def read(self, url: str, proxy: Proxy | None = None) -> Article:
        page = await self._web.fetch(url, proxy=proxy)
        if page.body.startswith(b"%PDF-"):
            title, text = await self._extract(page, "pdf")
        elif page.media_type in ("text/html", "application/xhtml+xml", ""):
            title, text = await self._extract(page, "html")
        elif page.media_type.startswith("text/") or page.media_type == "application/json":
            title, text = "", _decoded(page)[: page_text.MAX_CHARACTERS]
        else:
            raise FetchError(f"{url} is not a web page, a PDF or text, so I cannot read it.")
        if not text.strip():
            raise FetchError(f"I found no text in {url}. It may be a scan, or need a browser or a sign-in.")
        return Article(page.url, title, text)

    async def _extract(self, page: Page, kind: str) -> list[str]:
        command = [sys.executable, "-P", page_text.__file__, kind, page.charset or ""]
        try:
            async with self._readers:
                done = await run_program(command, READING_SECONDS, page.body)
        except TimeoutError:
            raise FetchError(f"Reading {page.url} took longer than {READING_SECONDS} seconds.") from None
        if done.returncode:
            raise FetchError(f"I could not read {page.url}. It is damaged, locked with a password, or too complex.")
        return list(json.loads(done.stdout))


def _decoded(page: Page) -> str:
    try:
        return page.body.decode(page.charset or "utf-8-sig", "replace")
    except LookupError:
        raise FetchError(f"{page.url} is in a character set that I do not know.") from None
