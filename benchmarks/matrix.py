"""Matrix on real Synapse: requests across kills of Muninn and a restart of the server, and what a reflex adds.

MATRIX_REQUESTS, MATRIX_KILLS and MATRIX_ROUND_TRIPS set the sizes. With no round trips, nothing is timed.
"""

import asyncio
import os
import random
import re
import tempfile
from argparse import Namespace
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path
from time import perf_counter
from typing import Any

import nio

from benchmarks.support import percentile
from tests.rigs.synapse import Phone, Synapse, running_synapse, until
from tests.support import Command

ALLOWED_MS = 100


def _numbers(texts: list[str]) -> list[int]:
    return [int(number) for text in texts for number in re.findall(r"(?i)parcel p(\d+)", text)]


async def connected(muninn: Command, server: Synapse, phone: Phone) -> str:
    bot = server.register("muninn")
    for words in (
        ["connect", "matrix", "--url", server.url, "--user", bot, "--password", "pw"],
        ["people", "link", "Oz", "matrix", phone.user_id],
    ):
        done = await asyncio.to_thread(muninn.run, *words)
        assert done.returncode == 0, done.stderr
    await asyncio.to_thread(muninn.serve)
    return bot


async def survive(
    muninn: Command, server: Synapse, phone: Phone, bot: str, requests: int, kills: int
) -> dict[str, Any]:
    """Each batch is sent to two rooms, and Muninn is killed at a random moment while it answers."""
    chance, rooms = random.Random(7), [await phone.open_room(bot), await phone.open_room(bot)]
    sent: dict[str, list[int]] = {room: [] for room in rooms}

    def replies(room: str) -> list[str]:
        return [event["content"]["body"] for event in phone.heard(room, bot)]

    def answered() -> int:
        return sum(len(replies(room)) for room in rooms)

    async def answers_reach(count: int) -> None:
        await until(lambda: answered() >= count, 120)

    async def send(numbers: range) -> None:
        for number in numbers:
            sent[room := chance.choice(rooms)].append(number)
            wordings = f"add parcel p{number} to the shopping list", f"remind me in 48 hours to post parcel p{number}"
            await phone.say(room, wordings[number % 2])

    interrupted = 0
    for kill in range(kills):
        batch = range(kill * requests // kills, (kill + 1) * requests // kills)
        sending = asyncio.create_task(send(batch))
        await answers_reach(batch.start + 1)
        await asyncio.sleep(chance.uniform(0, 0.2))
        if kill == kills // 2:
            await asyncio.to_thread(server.stop)
            await asyncio.to_thread(server.start)
            await sending
            await answers_reach(min(answered() + 1, batch.stop))
        muninn.servers[-1].kill()
        await sending
        interrupted += answered() < batch.stop
        await asyncio.to_thread(muninn.serve)
    for room in rooms:  # whatever is answered twice comes before this
        await phone.say(room, "!new")
        await until(lambda room=room: "Starting afresh." in replies(room), 120)

    items = await asyncio.to_thread(muninn.json, "lists", "show", "shopping")
    days = [str(datetime.now(UTC).date() + timedelta(days=ahead)) for ahead in (0, 5)]
    reminders = await asyncio.to_thread(muninn.json, "calendar", "list", "--from", days[0], "--to", days[1])
    effects = Counter(_numbers([row["item"] for row in items] + [row["title"] for row in reminders]))
    answers = Counter(number for room in rooms for number in _numbers(replies(room)))
    return {
        "requests": requests,
        "kills": kills,
        "kills_with_requests_open": interrupted,
        "took_effect_once": sum(effects[number] == 1 for number in range(requests)),
        "answered_once": sum(answers[number] == 1 for number in range(requests)),
        "other_replies": answered() - len(rooms) - requests,
        "in_order": all(_numbers(replies(room)) == sent[room] for room in rooms),
    }


async def overhead(server: Synapse, phone: Phone, bot: str, round_trips: int) -> dict[str, Any]:
    """The server's own round trip is that of a client which answers at once, also encrypted."""
    async with server.phone("echo") as echo:

        async def answer(room: nio.MatrixRoom, event: nio.RoomMessageText) -> None:
            if event.sender == phone.user_id:
                await echo.say(room.room_id, "Done.")

        echo.add_event_callback(answer, nio.RoomMessageText)
        rooms = {user: await phone.open_room(user) for user in (bot, echo.user_id)}
        await echo.join(rooms[echo.user_id])
        times: dict[str, list[float]] = {user: [] for user in rooms}
        for number in range(round_trips + 1):
            for user, room in rooms.items():
                await phone.sees_join(room, user)
                await asyncio.sleep(0.3)
                started = perf_counter()
                await phone.ask(room, user, f"add crate c{number} to the packing list")
                times[user].append((perf_counter() - started) * 1000)
        ours, bare = (percentile(times[user][1:], 50) or 0 for user in rooms)  # the first exchanges keys
    return {"reflex_ms": ours, "server_ms": bare, "added_ms": round(ours - bare, 1)}


async def run(options: Namespace) -> dict[str, Any]:
    requests = options.limit or int(os.environ.get("MATRIX_REQUESTS", 200))
    kills, round_trips = int(os.environ.get("MATRIX_KILLS", 20)), int(os.environ.get("MATRIX_ROUND_TRIPS", 30))
    figures: dict[str, Any] = {}
    marks: list[float] = []
    with tempfile.TemporaryDirectory() as folder, running_synapse(Path(folder) / "synapse") as server:
        muninn = Command(Path(folder) / "home")
        muninn.run("init", "--owner", "Oz", "--timezone", "Europe/London")
        try:
            async with server.phone("oz") as phone:
                bot = await connected(muninn, server, phone)
                if round_trips:
                    figures |= await overhead(server, phone, bot, round_trips)
                    marks.append(figures["added_ms"] <= ALLOWED_MS)
                if kills:
                    figures |= await survive(muninn, server, phone, bot, requests, min(kills, requests))
                    marks += [figures["took_effect_once"] / requests, figures["answered_once"] / requests]
                    marks.append(figures["in_order"] and not figures["other_replies"])
        finally:
            muninn.stop()
    return figures | {"score": round(sum(marks) / len(marks), 3)}
