"""Starts the world's servers once, and gives each case a fresh home among them."""

import inspect
import json
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from unittest.mock import patch
from zoneinfo import ZoneInfo

import httpx
from fastapi import FastAPI, Request, Response

from benchmarks.support import SetClock
from benchmarks.support.household.cases import Given, rooms, world
from benchmarks.support.household.devices import VOICE, Devices, devices
from benchmarks.support.household.post import ADDRESS, Contacts, Mailbox
from benchmarks.support.web import SERVER, SmallWeb
from muninn.app import open_house
from muninn.config import HouseSettings, TurnSettings
from muninn.conversation.router import Router
from muninn.conversation.turn import context_for
from muninn.messages import Address, IncomingMessage, Role
from muninn.models.pool import Models
from muninn.net.public import PublicClient
from muninn.ops import doctor
from muninn.services import sandbox
from muninn.services.sandbox import read_only_view
from muninn.toolbox import Call, House
from muninn.toolbox.gate import run_call
from muninn.tools.files.workspace import workspace_folder
from muninn.tools.home.link import HomeSettings, picture
from muninn.tools.huginn.settings import HuginnSettings
from muninn.tools.imagine.settings import ComfySettings
from muninn.tools.shell.settings import ShellSettings
from muninn.tools.speak.speakers import SpeakSettings
from muninn.tools.web_search.web import SearchSettings
from muninn.tools.youtube import YoutubeSettings
from tests.rigs import immich
from tests.rigs.bubblewrap import bubblewrap
from tests.rigs.comfyui import Comfy
from tests.rigs.mail import mail_servers
from tests.rigs.nats import Nats
from tests.rigs.radicale import radicale
from tests.rigs.stand_in import served
from tests.support import videos

ZONE = ZoneInfo("Europe/London")
NOW = datetime.fromisoformat(world()["now"]).replace(tzinfo=ZONE)
OZ = 1


class Web(SmallWeb):
    """Its search has a port of its own, so that the house's client still reaches the other servers."""

    def __init__(self) -> None:
        super().__init__()
        for number, (title, text) in enumerate(world()["web"].items()):
            self.publish(f"https://site{number}.example/", title, text, html=True)
        self.app = FastAPI()
        self.app.post("/search")(self._answer)

    def client(self) -> PublicClient:
        return PublicClient(self._resolve, httpx.MockTransport(self._page))

    async def _answer(self, request: Request) -> Response:
        found = self._search(httpx.Request("POST", f"{SERVER}/search", content=await request.body()))
        return Response(found.content, found.status_code, media_type="application/json")


@dataclass
class Stage:
    prepared: Path
    devices: Devices
    mailbox: Mailbox
    contacts: Contacts
    comfy: Comfy
    web: Web

    @asynccontextmanager
    async def house(self, models: Models | None = None, lanes: bool = True) -> AsyncIterator[House]:
        """A copy of the prepared home, as a running server has it before anyone speaks."""
        with tempfile.TemporaryDirectory() as folder:
            home = shutil.copytree(self.prepared, Path(folder, "home"))
            async with open_house(home, clock=SetClock(NOW), scratch=True) as house:
                if not lanes:
                    house.config.save(TurnSettings, lanes=False)
                own_models = house.models
                house.models, house.web, house.serving = models or own_models, self.web.client(), True
                try:
                    await house.part(Router).route("hello")
                    yield house
                finally:
                    house.models = own_models

    async def arrange(self, house: House, given: Given) -> None:
        self.devices.arrange(given.home)
        self.mailbox.arrange()
        self.contacts.arrange()
        self.comfy.graphs.clear()
        self.comfy.queue.clear()
        for call in _calls(given):
            step = await run_call(await context_for(house, IncomingMessage("", Address("terminal", "Oz"), OZ)), call)
            assert step.receipt.ok, f"What is given could not be arranged: {step.receipt.text}"
        await house.db.execute("DELETE FROM receipts")  # or "undo" would take back what is given
        await picture(house)


def _calls(given: Given) -> list[Call]:
    calls = [Call("lists_add", {"name": name, "items": items}) for name, items in given.lists.items() if items]
    calls += [Call("memory_remember", {"fact": fact}) for fact in given.memories]
    calls += [Call("calendar_add", {"title": event.text, "when": event.at}) for event in given.events]
    calls += [Call("schedule_create", {"task": task.text, "when": task.when}) for task in given.schedules]
    for reminder in given.reminders:
        seconds = (datetime.fromisoformat(reminder.at).replace(tzinfo=ZONE) - NOW).total_seconds()
        remind = Call("calendar_remind", {"text": reminder.text, "when": reminder.at})
        calls.append(remind if reminder.text else Call("calendar_timer", {"length": f"{seconds:.0f} seconds"}))
    return calls


@asynccontextmanager
async def open_stage() -> AsyncIterator[Stage]:
    inspect.unwrap(bubblewrap)()  # installs it
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.enter_context(patch.object(immich, "PHOTOS", _photos()))
        stack.enter_context(patch.object(sandbox, "read_only_view", _view_with_no_network))
        stage = Stage(
            folder / "home",
            stack.enter_context(devices(folder / "home-assistant", NOW)),
            Mailbox(stack.enter_context(mail_servers()), NOW),
            Contacts(folder / "dav"),
            Comfy(),
            Web(),
        )
        home_assistant, dav = stage.devices.server, stack.enter_context(radicale(folder / "dav"))
        photos, search, comfy = [
            await stack.enter_async_context(served(app)) for app in (immich.immich(), stage.web.app, stage.comfy.app())
        ]
        settings = {
            HouseSettings: {"timezone": ZONE.key},
            HomeSettings: {"url": home_assistant.url, "token": home_assistant.token},
            SpeakSettings: {"engine": VOICE},
            SearchSettings: {"url": search},
            ComfySettings: {"url": comfy},
            YoutubeSettings: {"binary": str(_yt_dlp(folder / "yt-dlp"))},
            ShellSettings: {"enabled": True},
            HuginnSettings: {"url": stack.enter_context(Nats(folder / "nats")).url},
        }
        forms = {
            "mail": stage.mailbox.servers.form(ADDRESS),
            "contacts": {"url": dav.url, "username": "oz", "password": "pw"},
            "photos": {"url": photos, "key": immich.KEY},
        }
        async with open_house(stage.prepared, clock=SetClock(NOW), scratch=True) as house:
            for section, values in settings.items():
                house.config.save(section, **values)
            await _move_in(house)
            for name, form in forms.items():
                await doctor.connect(house, await house.people.get(OZ), name, form)
        yield stage


def _view_with_no_network(hidden: list[Path]) -> list[str]:
    """Whatever command the model writes, it reaches no other host."""
    program, *options = read_only_view(hidden)
    return [program, "--unshare-net", *options]


async def _move_in(house: House) -> None:
    people = {name: await house.people.add(name, Role(role)) for name, role in world()["people"].items()}
    saved = {name: await house.rooms.save(name) for name in rooms()}
    for name, own in world()["own_rooms"].items():
        await house.rooms.assign(people[name].id, [saved[room] for room in own])
    for room in world()["displays"]:
        await house.devices.add(f"{room} display", saved[room])
    for name, text in world()["files"].items():
        (workspace_folder(house, OZ) / name).write_text(f"{text}\n")


def _photos() -> list[dict[str, Any]]:
    return [
        immich.photo(f"{album} {number}", day, people, place, "United Kingdom", album)
        for album, (people, place, day) in world()["photos"].items()
        for number in (1, 2)
    ]


def _yt_dlp(file: Path) -> Path:
    video = world()["video"]
    captions = videos.rolling(video["says"].replace(". ", ".\n").splitlines())
    program = videos.PROGRAM.format(python=sys.executable, vtt=captions, error="", sleep=0, strict=False)
    file.write_text(program.replace('"A talk"', json.dumps(video["title"])))
    file.chmod(0o700)
    return file
