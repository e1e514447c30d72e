"""A real Home Assistant on loopback, with none of the integrations that reach the internet.

Tests import the fixture `home_assistant`. One server, with the demo devices, serves every test, so each test
puts what it uses into the state that it needs.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import httpx
import pytest
import yaml
from filelock import FileLock
from websockets.sync.client import connect

from muninn.models.catalog import cache_folder
from tests.support import wait_until

VERSION = "2026.12.4"
REQUIREMENTS = ["hassil", "home-assistant-intents", "gazetteer-matcher", "PyTurboJPEG", "ha-ffmpeg", "mutagen"]
# Whatever its configuration says, the stock launcher loads analytics, the cloud and the like.
LAUNCHER = """
import sys
from homeassistant import bootstrap
bootstrap.DEFAULT_INTEGRATIONS.clear()
bootstrap.DEFAULT_INTEGRATIONS_RECOVERY_MODE.clear()
bootstrap.CRITICAL_INTEGRATIONS.clear()
from homeassistant.__main__ import main
sys.exit(main())
"""
PLACE = {"latitude": 51.5, "longitude": 0, "elevation": 0, "time_zone": "Europe/London", "country": "GB"}
FLOORS = {"Downstairs": ["Living Room", "Kitchen", "Hall", "Garage"], "Upstairs": ["Bedroom", "Office"]}
# The demo's locks, players and cameras are not in the registry, so they can have no area.
DEMO_AREAS = {
    "living_room": [
        "light.ceiling_lights",
        "light.living_room_rgbww_lights",
        "cover.living_room_window",
        "fan.living_room_fan",
        "climate.heatpump",
        "switch.decorative_lights",
    ],
    "kitchen": ["light.kitchen_lights", "cover.kitchen_window"],
    "hall": ["light.entrance_color_white_lights", "cover.hall_window"],
    "garage": ["cover.garage_door"],
    "bedroom": ["light.bed_light", "fan.ceiling_fan", "climate.hvac"],
    "office": ["light.office_rgbw_lights", "switch.ac"],
}


def installed():
    """The Python that has Home Assistant, which needs a newer one than ours."""
    folder = cache_folder() / "rigs" / f"home-assistant-{VERSION}"
    folder.parent.mkdir(exist_ok=True)
    python, done = folder / "bin/python", folder / "installed"
    with FileLock(f"{folder}.lock"):
        if not done.exists():
            create = ["micromamba", "create", "-yq", "-p", folder, "-c", "conda-forge", "python=3.14"]
            install = [Path(sys.executable).with_name("uv"), "pip", "install", "-q", "-p", python]
            pins = folder / "lib/python3.14/site-packages/homeassistant/package_constraints.txt"
            for command in create, [*install, f"homeassistant=={VERSION}"], [*install, "-c", pins, *REQUIREMENTS]:
                subprocess.run(command, check=True)
            done.touch()
    return python


class HomeAssistant:
    """`url` and `token` are for Muninn; the methods are for arranging and checking behind its back.
    It can be stopped and started again on the same port, with the same token."""

    def __init__(self, folder, **integrations):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url, self.token = f"http://127.0.0.1:{port}", None
        configuration = {
            "homeassistant": {"name": "Test", "unit_system": "metric", "language": "en", **PLACE},
            "http": {"server_host": "127.0.0.1", "server_port": port},
            **dict.fromkeys(["api", "websocket_api", "config", "onboarding", "conversation", "media_source"]),
        }
        configuration["model_home"] = None
        shutil.copytree(
            Path(__file__).with_name("home_assistant_devices"), self.folder / "custom_components/model_home"
        )
        (self.folder / "configuration.yaml").write_text(yaml.safe_dump(configuration | integrations))

    def start(self):
        command = [installed(), "-P", "-c", LAUNCHER, "-c", self.folder, "--skip-pip"]
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        with (self.folder / "output.log").open("w") as log:
            self._process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        self._http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)
        if self.token is None:
            self._onboard()
        wait_until(lambda: self._poll("/api/config").get("state") == "RUNNING", 180)

    def stop(self):
        self._http.close()
        self._process.terminate()
        self._process.wait()

    def rest(self, method, path, body=None):
        response = self._http.request(method, path, json=body, headers={"Authorization": f"Bearer {self.token}"})
        return response.raise_for_status().json()

    def command(self, kind, /, **fields):
        """One WebSocket command, and its result."""
        with connect(f"ws{self.url.removeprefix('http')}/api/websocket", proxy=None, max_size=None) as link:
            for message in {"type": "auth", "access_token": self.token}, {"id": 1, "type": kind, **fields}:
                link.recv()
                link.send(json.dumps(message))
            answer = json.loads(link.recv())
        assert answer["success"], answer["error"]
        return answer["result"]

    def call(self, service, entity_id, **data):
        """As in `call("light.turn_on", "light.bed_light", brightness=10)`."""
        self.rest("POST", f"/api/services/{service.replace('.', '/')}", {"entity_id": entity_id, **data})

    def states(self):
        return {state["entity_id"]: state for state in self.rest("GET", "/api/states")}

    def state(self, entity_id):
        return self.rest("GET", f"/api/states/{entity_id}")["state"]

    def attributes(self, entity_id):
        return self.rest("GET", f"/api/states/{entity_id}")["attributes"]

    def expose(self, *entity_ids, exposed=True):
        self.command(
            "homeassistant/expose_entity", assistants=["conversation"], entity_ids=entity_ids, should_expose=exposed
        )

    def load(self, home, setup=None, now=None):
        """Replaces the simulated devices, all exposed, with those of an inventory as in a `_fixtures.yaml`."""
        self.command("model_home/load", home=home, setup=setup or {}, now=(now or datetime.now(UTC)).isoformat())

    def _poll(self, path):
        assert self._process.poll() is None, (self.folder / "output.log").read_text()
        with suppress(httpx.HTTPError):
            return self.rest("GET", path)
        return {}

    def _onboard(self):
        wait_until(lambda: self._poll("/api/onboarding"), 180)
        client = {"client_id": f"{self.url}/"}
        owner = {"name": "Oz", "username": "oz", "password": "correct-horse", "language": "en"}
        grant = {"grant_type": "authorization_code"}
        grant["code"] = self.rest("POST", "/api/onboarding/users", owner | client)["auth_code"]
        self.token = self._http.post("/auth/token", data=grant | client).json()["access_token"]
        wait_until(lambda: self._poll("/api/config").get("state") == "RUNNING", 180)
        self.command("http/config/promote")  # Otherwise the address is only a trial, which ends in five minutes.
        self.token = self.command("auth/long_lived_access_token", client_name="Muninn", lifespan=1)


@contextmanager
def running(folder, **integrations):
    server = HomeAssistant(folder, **integrations)
    installed()
    try:
        server.start()
        yield server
    finally:
        server.stop()


def furnish(server):
    """Exposes every demo entity, and puts those of DEMO_AREAS into areas on two floors."""
    areas = {area["name"]: area for area in server.command("config/area_registry/list")}
    for floor, names in FLOORS.items():
        floor_id = server.command("config/floor_registry/create", name=floor)["floor_id"]
        for name in names:
            area = areas.get(name) or server.command("config/area_registry/create", name=name)
            server.command("config/area_registry/update", area_id=area["area_id"], floor_id=floor_id)
    registered = {entry["entity_id"]: entry for entry in server.command("config/entity_registry/list")}
    for area_id, entity_ids in DEMO_AREAS.items():
        for entry in map(registered.get, entity_ids):
            kind = "device" if entry["device_id"] else "entity"
            server.command(f"config/{kind}_registry/update", area_id=area_id, **{f"{kind}_id": entry[f"{kind}_id"]})
    server.expose(*server.states())


@cache
def _shared(session):
    """pytest sees a fixture of its own in each module that imports one, so the server is kept here."""
    folder = tempfile.TemporaryDirectory()
    session.addfinalizer(folder.cleanup)
    server = HomeAssistant(folder.name, demo=None)
    installed()
    session.addfinalizer(server.stop)
    server.start()
    furnish(server)
    return server


@pytest.fixture(scope="session")
def home_assistant(request):
    return _shared(request.session)
