"""A small web and a SearXNG over it, behind an injected resolver and transport. Nothing here opens a socket."""

from urllib.parse import parse_qs

import httpx

from muninn.net.public import PublicClient
from muninn.toolbox import House
from muninn.tools.web_search.web import SearchSettings
from muninn.words import key_words

SERVER = "http://search.lan:8080"


class SmallWeb:
    def __init__(self) -> None:
        self.pages: dict[str, tuple[str, bytes]] = {}
        self.index: dict[str, tuple[str, str]] = {}
        self.queries: list[str] = []
        self.fetched: list[str] = []
        self.formats = ["html", "json"]
        self.engines_down = False

    async def install(self, house: House) -> None:
        house.web = PublicClient(self._resolve, httpx.MockTransport(self._page))
        house.http = await house.cleanup.enter_async_context(
            httpx.AsyncClient(transport=httpx.MockTransport(self._search))
        )
        house.config.save(SearchSettings, url=SERVER)

    def publish(self, url: str, title: str, text: str, html: bool = False) -> None:
        self.index[url] = (title, text)
        paragraphs = "".join(f"<p>{line}</p>" for line in text.splitlines())
        markup = f"""<!doctype html><html><head><title>{title}</title></head><body><nav><a href="/">Home</a></nav>
            <article><h1>{title}</h1>{paragraphs}</article><footer>Accept our cookies</footer></body></html>"""
        self.pages[url] = ("text/html; charset=utf-8", markup.encode()) if html else ("text/plain", text.encode())

    async def _resolve(self, host: str) -> list[str]:
        return ["192.168.1.1" if host.startswith("router.") else "93.184.216.34"]

    def _page(self, request: httpx.Request) -> httpx.Response:
        self.fetched.append(url := str(request.url.copy_with(host=request.headers["host"])))
        if url not in self.pages:
            return httpx.Response(404)
        media_type, body = self.pages[url]
        return httpx.Response(200, headers={"content-type": media_type}, stream=httpx.ByteStream(body))

    def _search(self, request: httpx.Request) -> httpx.Response:
        """As SearXNG's documented search API answers."""
        form = {name: values[0] for name, values in parse_qs(request.content.decode()).items()}
        if request.url != f"{SERVER}/search":
            return httpx.Response(404)
        if form.get("format", "html") not in self.formats:
            return httpx.Response(403)
        if "q" not in form:
            return httpx.Response(400, json={"error": "No query"})
        self.queries.append(form["q"])
        wanted = set(key_words(form["q"]))
        results = [
            {"url": url, "title": title, "content": text[:300], "engine": "bing", "score": score}
            for url, (title, text) in self.index.items()
            if (score := len(wanted.intersection(key_words(f"{title} {text}")))) and not self.engines_down
        ]
        reply = {"query": form["q"], "results": sorted(results, key=lambda result: -result["score"])}
        down = [["bing", "timeout"]] if self.engines_down else []
        empty = {name: [] for name in ("answers", "corrections", "infoboxes", "suggestions")}
        return httpx.Response(200, json=reply | empty | {"unresponsive_engines": down})
