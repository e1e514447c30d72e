"""`muninn serve` on the stage: its web is the world's few pages, and its router keeps its cache in the given folder.

It imports none of the rigs, whose memory would count as the server's.
"""

import asyncio
import sys
from pathlib import Path
from unittest.mock import patch

import httpx

from benchmarks.support.household.cases import world
from benchmarks.support.web import SmallWeb
from muninn.cli.hosting import serve_until_stopped
from muninn.conversation import router
from muninn.net.public import PublicClient
from muninn.paths import muninn_home
from muninn.toolbox import house

if __name__ == "__main__":
    web = SmallWeb()
    for number, (title, text) in enumerate(world()["web"].items()):
        web.publish(f"https://site{number}.example/", title, text, html=True)
    pages = PublicClient(web._resolve, httpx.MockTransport(web._page))
    with (
        patch.object(house, "PublicClient", lambda: pages),
        patch.object(router, "cache_folder", lambda: Path(sys.argv[1])),
    ):
        asyncio.run(serve_until_stopped(muninn_home()))
