"""Real Chromium, driven by Playwright. It is kept from talking to anything but the pages that it is sent to."""

import shutil
import subprocess
from contextlib import asynccontextmanager

from filelock import FileLock
from playwright.async_api import async_playwright

from muninn.models.catalog import cache_folder

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def installed():
    (folder := cache_folder() / "rigs").mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "chromium.lock"):
        if not shutil.which("chromium"):
            subprocess.run(["apt-get", "update", "-q"], check=True)
            subprocess.run(["apt-get", "install", "-qy", "--no-install-recommends", "chromium"], check=True)
    return shutil.which("chromium")


@asynccontextmanager
async def chromium():
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=installed(), args=QUIET) as browser,
    ):
        yield browser
