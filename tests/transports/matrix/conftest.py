import asyncio
from contextlib import asynccontextmanager

import pytest

from muninn.ops.doctor import connect
from muninn.transports.matrix.setup import serve
from tests.rigs.synapse import running_synapse, until
from tests.support import OZ


@pytest.fixture(scope="session")
def synapse(tmp_path_factory):
    with running_synapse(tmp_path_factory.mktemp("synapse")) as server:
        yield server


@pytest.fixture
async def oz(synapse):
    async with synapse.phone("oz") as phone:
        yield phone


@pytest.fixture
def sign_in(house, synapse):
    async def sign_in(user, **fields):
        form = {"url": synapse.url, "user": user, "password": "pw"} | fields
        return await connect(house, await house.people.get(OZ), "matrix", form)

    return sign_in


@pytest.fixture
async def bot(synapse, sign_in, oz):
    """Muninn's Matrix id. It is signed in, and has invited Oz to a chat."""
    await sign_in(user := synapse.register("muninn"), me=oz.user_id)
    return user


@pytest.fixture
async def chat(bot, oz):
    (room,) = await until(lambda: list(oz.invited_rooms))
    await oz.join(room)
    await until(lambda: oz.heard(room, bot))
    return room


@pytest.fixture
def online(house):
    """Muninn follows Matrix inside `async with online()`."""

    @asynccontextmanager
    async def online():
        async with asyncio.TaskGroup() as tasks:
            worker = tasks.create_task(serve(house))
            yield
            worker.cancel()

    return online
