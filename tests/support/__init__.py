"""What tests share: a scripted model, a recording transport, and a running `muninn`."""

import json
import os
import subprocess
import sys
import time
from datetime import datetime
from zoneinfo import ZoneInfo

from muninn.errors import ModelError
from muninn.messages import Address
from muninn.models.chat import Abilities, Usage

ZONE = ZoneInfo("Europe/London")
NOW = datetime(2027, 3, 10, 10, tzinfo=ZONE)  # a Wednesday
OZ, ADA, KIT, GUS = 1, 2, 3, 4  # admin, adult, child, guest


class ScriptedModel:
    """Gives the replies in `script` in turn: text, a Call, a dict as JSON, an exception, or an async function
    of the request. With none left it is a model that is down."""

    def __init__(self):
        self.script = []
        self.requests = []
        self.native_tools = True

    async def abilities(self):
        return Abilities(4096, self.native_tools)

    async def stream(self, request):
        self.requests.append(request)
        reply = self.script.pop(0) if self.script else ModelError("The model server is not answering.")
        if callable(reply):
            reply = await reply(request)
        if isinstance(reply, Exception):
            raise reply
        for piece in json.dumps(reply) if isinstance(reply, dict) else reply if isinstance(reply, str) else [reply]:
            yield piece
        yield Usage(1)

    async def close(self):
        pass

    @property
    def everything_read(self):
        return " ".join(message.text for request in self.requests for message in request.messages)


class Inbox:
    """A transport named "test" that keeps what it is given. The place "family" is shared."""

    def __init__(self):
        self.delivered = []
        self.up = True

    async def deliver(self, message, address):
        if self.up:
            self.delivered.append((address.place, message))
        return self.up

    async def is_shared(self, address, person_id):
        return address.place == "family"

    async def own_addresses(self, person_id):
        return [Address("test", f"own-{person_id}")]

    @property
    def texts(self):
        return [message.text for _, message in self.delivered]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.05)
    return result


class Command:
    """The real `muninn` command on a home of its own. Its model is down unless `env` says otherwise."""

    def __init__(self, home):
        self.home = home
        self.env = os.environ | {"MUNINN_HOME": str(home), "MUNINN_WEB__PORT": "0", "MUNINN_TURN__WARM": "false"}
        self.servers = []

    def run(self, *args, input=None):
        return subprocess.run(
            [sys.executable, "-m", "muninn", *args], env=self.env, input=input or "", capture_output=True, text=True
        )

    def json(self, *args, input=None):
        done = self.run(*args, "--json", input=input)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    def serve(self):
        (address := self.home / "server.json").unlink(missing_ok=True)
        server = subprocess.Popen([sys.executable, "-m", "muninn", "serve"], env=self.env, stdout=subprocess.DEVNULL)
        self.servers.append(server)
        wait_until(lambda: address.exists() or server.poll() is not None)
        self.address = json.loads(address.read_text())
        return server

    def stop(self):
        for server in self.servers:
            server.terminate()
            server.wait()
