"""Twenty people use the web API of a real `muninn serve` while two more keep the model writing.

Each of the twenty adds a word of their own to a private list: first at their own pace, about once a second,
then all in the same instant. Times are the client's, from request to last byte. --limit sets the rounds."""

import asyncio
import json
import random
import re
from argparse import Namespace
from contextlib import AsyncExitStack
from dataclasses import dataclass
from time import perf_counter
from typing import Any

import httpx

from benchmarks.support import new_house, percentile
from benchmarks.support.server import served
from muninn.messages import Role

PEOPLE, TALKERS, ROUNDS = 20, 2, 15
TARGET_MS = 50


@dataclass
class Visitor:
    number: int
    http: httpx.AsyncClient
    sent: int = 0
    wrong: int = 0

    async def reflex(self) -> float:
        self.sent += 1
        word, started = f"zq{self.number}x{self.sent}", perf_counter()
        response = await self.http.post("/api/chat", json={"text": f"add {word} to my private things list"})
        ms = (perf_counter() - started) * 1000
        entry = json.loads(response.raise_for_status().text.splitlines()[-1])["entry"]
        self.wrong += re.findall(r"zq\w+", entry["reply"]) != [word] or entry["why"]["lane"] != "reflex"
        return ms

    async def at_own_pace(self, rounds: int) -> list[float]:
        pauses, times = random.Random(self.number), []
        for _ in range(rounds):
            await asyncio.sleep(pauses.uniform(0, 2))
            times.append(await self.reflex())
        return times

    async def check_pages(self) -> None:
        for path in ("/api/history", "/api/today"):
            self.wrong += set(re.findall(r"zq(\d+)x", (await self.http.get(path)).text)) != {str(self.number)}

    async def talk(self, writing: asyncio.Event) -> None:
        story = {"text": "Tell me a long story about a raven."}
        while True:
            async with self.http.stream("POST", "/api/chat", json=story) as response:
                async for event in (json.loads(line) async for line in response.aiter_lines()):
                    if "text" in event:
                        writing.set()
                    elif "entry" in event and not event["entry"]["why"]["model_calls"]:
                        raise RuntimeError(f"The model is not busy: {event['entry']['reply']}")


async def measure(crowd: list[Visitor], rounds: int, writing: asyncio.Event) -> dict[str, Any]:
    await writing.wait()
    for visitor in crowd:  # opens each connection
        await visitor.reflex()
    paced = [ms for times in await asyncio.gather(*(each.at_own_pace(rounds) for each in crowd)) for ms in times]
    bursts = [ms for _ in range(rounds) for ms in await asyncio.gather(*(each.reflex() for each in crowd))]
    for visitor in crowd:
        await visitor.check_pages()
    wrong, times = sum(each.wrong for each in crowd), paced + bursts
    return {
        "people": len(crowd),
        "reflexes": len(times),
        "wrong_replies": wrong,
        "paced_p50_ms": percentile(paced, 50),
        "paced_p95_ms": percentile(paced, 95),
        "same_instant_p50_ms": percentile(bursts, 50),
        "same_instant_p95_ms": percentile(bursts, 95),
        "score": 0 if wrong else round(sum(ms <= TARGET_MS for ms in times) / len(times), 3),
    }


async def run(options: Namespace) -> dict[str, Any]:
    async with AsyncExitStack() as stack:
        house = await stack.enter_async_context(new_house())
        url, visitors = (await stack.enter_async_context(served(house.config.home))).url, []
        for number in range(PEOPLE + TALKERS):
            token = await house.credentials.issue_token(await house.people.add(f"Person {number}", Role.ADULT))
            headers = {"Authorization": f"Bearer {token}"}
            http = httpx.AsyncClient(base_url=url, headers=headers, timeout=None, trust_env=False, verify=False)
            visitors.append(Visitor(number, await stack.enter_async_context(http)))
        async with asyncio.TaskGroup() as group:
            writing = asyncio.Event()
            talking = [group.create_task(visitor.talk(writing)) for visitor in visitors[PEOPLE:]]
            figures = await measure(visitors[:PEOPLE], options.limit or ROUNDS, writing)
            for task in talking:
                task.cancel()
        return figures
