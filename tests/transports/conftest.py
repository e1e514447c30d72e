import asyncio

import httpx
import pytest

from muninn.models.speech import SpeechSettings
from muninn.transports.voice.wyoming_service import serve_wyoming
from muninn.transports.voice.wyoming_setup import listening_socket
from muninn.transports.web.application import build_application
from muninn.transports.web.server import Door, serve
from muninn.transports.web.settings import WebSettings
from tests.rigs.speaker_model import speaker_model


@pytest.fixture
def application(house):
    return build_application(house, "local")


@pytest.fixture
async def site(house):
    """The address of the house's real HTTP server."""
    house.config.save(WebSettings, port=0)
    url, house.serving = house.part(Door).url, True
    house.restart_workers = lambda name: None
    serving = asyncio.create_task(serve(house))
    yield url
    serving.cancel()
    await asyncio.gather(serving, return_exceptions=True)


@pytest.fixture
async def client(house, site):
    """`await client(who)` is an HTTP client with the token of a person's id or a device, or with none."""
    made = []

    async def client(who=None):
        holder = await house.people.get(who) if isinstance(who, int) else who
        headers = {"Authorization": f"Bearer {await house.credentials.issue_token(holder)}"} if who else {}
        made.append(httpx.AsyncClient(base_url=site, headers=headers, trust_env=False, verify=False, timeout=60))
        return made[-1]

    yield client
    for each in made:
        await each.aclose()


@pytest.fixture
async def jobs(house):
    running = asyncio.create_task(house.jobs.run_forever())
    yield
    running.cancel()
    await asyncio.gather(running, return_exceptions=True)


@pytest.fixture
async def wyoming_port(house):
    listening = listening_socket("127.0.0.1", 0)
    serving = asyncio.create_task(serve_wyoming(house, listening))
    yield listening.getsockname()[1]
    serving.cancel()
    await asyncio.gather(serving, return_exceptions=True)


@pytest.fixture
def knows_voices(house):
    house.config.save(SpeechSettings, speaker_model=str(speaker_model()))
