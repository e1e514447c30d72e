import pytest

from benchmarks.support.web import SmallWeb


@pytest.fixture
async def web(house):
    await (web := SmallWeb()).install(house)
    return web
