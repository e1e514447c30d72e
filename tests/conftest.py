import json
import os
import socket
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from benchmarks.support import SetClock
from muninn.app import open_house
from muninn.config import HouseSettings
from muninn.conversation.router import Router
from muninn.conversation.turn import context_for
from muninn.messages import Address, IncomingMessage, Role
from muninn.models.catalog import chat_model_file
from muninn.models.speech import SpeechSettings
from muninn.toolbox import Call
from muninn.toolbox.gate import run_call
from tests.support import NOW, OZ, Command, Inbox, ScriptedModel

settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

# Set this to run the tests marked `model` on a server that is already running.
MODEL_URL = os.environ.get("TEST_MODEL_URL")
for name in [name for name in os.environ if name.startswith("MUNINN_")]:
    del os.environ[name]


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def clock():
    return SetClock(NOW)


@pytest.fixture
def extra_features():
    return []


@pytest.fixture(scope="session")
def real_model():
    """The environment that points Muninn at the reference model. One process serves every test."""
    if MODEL_URL:
        yield {"MUNINN_MODEL__URL": MODEL_URL}
        return
    order = {
        "path": str(chat_model_file("small")),
        "key": "test",
        "context": 4096,
        "cache_mib": 3072,
        "threads": min(os.cpu_count(), 8),
    }
    command = [sys.executable, "-m", "muninn.models.llama_child"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        print(json.dumps(order), file=child.stdin, flush=True)
        yield {"MUNINN_MODEL__URL": f"{child.stdout.readline().strip()}/v1", "MUNINN_MODEL__KEY": "test"}


@pytest.fixture
def model_environment(request):
    """The reference model for a test marked `model`; otherwise a port of our own where nothing listens."""
    if request.node.get_closest_marker("model"):
        yield request.getfixturevalue("real_model")
        return
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield {"MUNINN_MODEL__URL": f"http://127.0.0.1:{unused.getsockname()[1]}/v1"}


@pytest.fixture
async def house(request, tmp_path, clock, model, extra_features, model_environment, monkeypatch):
    """A family of four. The model is scripted, unless the test is marked `model`."""
    real = request.node.get_closest_marker("model")
    for name, value in model_environment.items() if real else []:
        monkeypatch.setenv(name, value)
    async with open_house(
        tmp_path / "home", clock=clock, backend=None if real else model, extra=extra_features
    ) as house:
        house.config.save(HouseSettings, timezone="Europe/London")
        house.config.save(SpeechSettings, second_whisper="off")  # a 1 GB download
        for name, role in {"Oz": Role.ADMIN, "Ada": Role.ADULT, "Kit": Role.CHILD, "Gus": Role.GUEST}.items():
            await house.people.add(name, role)
        if any(map(request.node.get_closest_marker, ["matrix", "browser"])):
            await house.part(Router).route("hello")  # training for a new capability outlasts their patience
        yield house


@pytest.fixture
def inbox(house):
    house.outbox.transports["test"] = inbox = Inbox()
    return inbox


def message(text, who=OZ, shared=False, **facts):
    facts = {"address": Address("test", "family" if shared else f"own-{who}"), "signed_in": not shared} | facts
    return IncomingMessage(text, person_id=who, shared=shared, **facts)


@pytest.fixture
def say(house):
    """`await say(text, who, shared=..., room=...)` runs a whole turn."""
    return lambda text, who=OZ, listener=None, **facts: house.turns.answer(message(text, who, **facts), listener)


@pytest.fixture
def call(house):
    """`await call(tool, who=..., **args)` passes one call through the gate, and gives its step."""

    async def call(tool, /, who=OZ, shared=False, **args):
        return await run_call(await context_for(house, message("", who, shared)), Call(tool, args))

    return call


@pytest.fixture
def muninn(tmp_path, model_environment):
    """The command line, on a home that is set up for Oz."""
    command = Command(tmp_path / "cli-home")
    command.env |= model_environment
    assert command.run("init", "--owner", "Oz", "--timezone", "Europe/London").returncode == 0
    yield command
    command.stop()
