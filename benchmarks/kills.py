"""200 SIGKILLs of a real server (`--limit` changes that), each at a random moment while changes are flowing.

Three clients ask for list items, reminders, events, memories and contacts through the OpenAI-compatible API, and
send an unanswered request again under its `Idempotency-Key`. Contacts go to a stand-in address book that counts
what it is sent, and shows none of it, so that a repeat cannot hide. Each server is forked from a process that has
only imported the code, which spares a second for each start. The score is 1 if no request went wrong.
"""

import asyncio
import json
import multiprocessing
import os
import random
import re
import sys
import tempfile
from argparse import Namespace
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import date, timedelta
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

import httpx
from fastapi import FastAPI, Request, Response
from starlette.requests import ClientDisconnect

from muninn.app import open_house
from muninn.cli.connection import address_file
from muninn.cli.hosting import serve_until_stopped
from muninn.config import HouseSettings
from muninn.messages import Role
from muninn.tools.contacts.book import ContactsSettings
from tests.rigs.stand_in import served

CLIENTS = 3
MOST_ANSWERS_BEFORE_A_KILL = 20
LONGEST_FUSE_SECONDS = 0.03
LONGEST_LIFE_SECONDS = 120
SLOW_IMPORTS = ["muninn.transports.web.application", "icalendar", "recurring_ical_events", "vobject", "onnxruntime"]
SENTENCES = {
    "add {name} to the shopping list": "Added",
    "remind me about {name} on {day} at 9am": "Reminder set",
    "add {name} to my calendar on {day} at 3pm": "Added",
    "remember that {name} is in the shed": "I will remember",
    "add {name} to the contacts with 555 0188": "Added",
}
"""Each with the opening of the reply that confirms it."""
STORED = "SELECT text FROM list_items UNION ALL SELECT title FROM calendar_occurrences UNION ALL SELECT text FROM memories WHERE kind = 'fact'"
AS_LETTERS = str.maketrans("0123456789", "bcdfghjklm")  # digits in a name would be read as a phone number
FAULTS = ("lost", "repeated", "wrongly_answered")


@dataclass
class Order:
    name: str
    text: str
    confirmation: str
    sendings: int = 0
    reply: str = ""

    @property
    def is_confirmed(self) -> bool:
        return self.reply.startswith(self.confirmation) and self.name in self.reply

    @property
    def is_uncertain(self) -> bool:
        """An honest answer only for an outside change that a kill interrupted."""
        return "contacts" in self.text and self.sendings > 1 and "cannot tell whether" in self.reply


class Family:
    """The clients, and all that they have asked for."""

    def __init__(self, token: str, chance: random.Random) -> None:
        self.orders: list[Order] = []
        self._token = token
        self._chance = chance

    async def ask_until_killed(self, url: str, server: BaseProcess) -> None:
        waiting = [order for order in self.orders if not order.reply]
        answers = asyncio.Semaphore(0)

        async def keep_asking(http: httpx.AsyncClient) -> None:
            with suppress(httpx.TransportError):
                while True:
                    await _send(http, waiting.pop() if waiting else self._new_order())
                    answers.release()

        async with self._client(url) as http, asyncio.TaskGroup() as clients:
            for _ in range(CLIENTS):
                clients.create_task(keep_asking(http))
            for _ in range(self._chance.randint(1, MOST_ANSWERS_BEFORE_A_KILL)):
                await answers.acquire()
            await asyncio.sleep(self._chance.uniform(0, LONGEST_FUSE_SECONDS))
            server.kill()

    async def ask_for_the_rest(self, url: str) -> None:
        async with self._client(url) as http:
            for order in self.orders:
                if not order.reply:
                    await _send(http, order)

    def _new_order(self) -> Order:
        sentence, number = self._chance.choice(list(SENTENCES)), len(self.orders)
        name, day = f"thing{number}".translate(AS_LETTERS), date(2090, 1, 1) + timedelta(number)
        self.orders.append(Order(name, sentence.format(name=name, day=f"{day:%d %B %Y}"), SENTENCES[sentence]))
        return self.orders[-1]

    def _client(self, url: str) -> httpx.AsyncClient:
        headers = {"Authorization": f"Bearer {self._token}"}
        return httpx.AsyncClient(base_url=url, headers=headers, timeout=None, trust_env=False, verify=False)


async def _send(http: httpx.AsyncClient, order: Order) -> None:
    order.sendings += 1
    body = {"messages": [{"role": "user", "content": order.text}]}
    answer = await http.post("/v1/chat/completions", json=body, headers={"Idempotency-Key": order.name})
    order.reply = answer.raise_for_status().json()["choices"][0]["message"]["content"]


def counting_address_book(cards: list[str]) -> FastAPI:
    app = FastAPI()

    @app.api_route("/book/", methods=["REPORT"])
    async def show_nothing() -> Response:
        return Response('<multistatus xmlns="DAV:"/>', 207)

    @app.put("/book/{_file}")
    async def count(request: Request) -> Response:
        with suppress(ClientDisconnect):  # killed before the card was whole
            cards.append((await request.body()).decode())
        await asyncio.sleep(0.01)  # done, and not yet confirmed: the worst moment for a kill
        return Response(status_code=201)

    return app


async def _set_up(home: Path, stand_in: str) -> str:
    async with open_house(home) as house:
        house.config.save(HouseSettings, timezone="Europe/London")
        house.config.save(ContactsSettings, url=f"{stand_in}/book/")
        return await house.credentials.issue_token(await house.people.add("Oz", Role.ADMIN))


def _serve(home: Path, stand_in: str) -> None:
    """The stand-in is no model server, so the model is down."""
    os.environ |= {"MUNINN_WEB__PORT": "0", "MUNINN_TURN__WARM": "false", "MUNINN_MODEL__URL": f"{stand_in}/v1"}
    sys.stdout = sys.stderr = (home / "output").open("w", buffering=1)
    asyncio.run(serve_until_stopped(home))


@asynccontextmanager
async def _server(home: Path, stand_in: str) -> AsyncIterator[tuple[str, BaseProcess]]:
    address_file(home).unlink(missing_ok=True)
    server = multiprocessing.get_context("forkserver").Process(target=_serve, args=(home, stand_in))
    server.start()
    try:
        async with asyncio.timeout(LONGEST_LIFE_SECONDS):
            while not address_file(home).exists():
                if not server.is_alive():
                    raise SystemExit(f"The server did not start:\n{(home / 'output').read_text()}")
                await asyncio.sleep(0.01)
            yield json.loads(address_file(home).read_bytes())["url"], server
    finally:
        server.kill()
        server.join()


async def survive(home: Path, kills: int) -> dict[str, Any]:
    cards: list[str] = []
    async with served(counting_address_book(cards)) as stand_in:
        family = Family(await _set_up(home, stand_in), random.Random(1))
        loaded = [name for name in sys.modules if name.startswith("muninn.")]
        multiprocessing.set_forkserver_preload([__name__, *loaded, *SLOW_IMPORTS])
        for _ in range(kills):
            async with _server(home, stand_in) as (url, server):
                await family.ask_until_killed(url, server)
        async with _server(home, stand_in) as (url, _):
            await family.ask_for_the_rest(url)
    async with open_house(home) as house:
        texts = [*cards, *(row["text"] for row in await house.db.all(STORED))]
        [check] = await house.db.all("PRAGMA integrity_check(1)")
    effects = Counter(name for text in texts for name in set(re.findall(r"thing[a-z]+", text)))
    orders = family.orders
    return {
        "kills": kills,
        "requests": len(orders),
        "sent_again": sum(order.sendings > 1 for order in orders),
        "confirmed": sum(order.is_confirmed for order in orders),
        "outside_changes": len(cards),
        "reported_as_uncertain": sum(order.is_uncertain for order in orders),
        "lost": [order.text for order in orders if order.is_confirmed and not effects[order.name]],
        "repeated": [order.text for order in orders if effects[order.name] > 1],
        "wrongly_answered": [f"{o.text}: {o.reply}" for o in orders if not (o.is_confirmed or o.is_uncertain)],
        "database": check["integrity_check"],
    }


async def run(options: Namespace) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        figures = await survive(Path(folder), options.limit or 200)
    return {"score": int(figures["database"] == "ok" and not any(figures[fault] for fault in FAULTS)), **figures}
