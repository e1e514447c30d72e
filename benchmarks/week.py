"""A household that says much the same every day: how much of the model does it need by the end of the week?"""

import re
import sys
from argparse import Namespace
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from benchmarks.support import SetClock, new_house, sample, say
from muninn.conversation.turn import context_for
from muninn.learning.store import key_of
from muninn.messages import Address, IncomingMessage, Reply, Role
from muninn.ops.operations import perform
from muninn.toolbox import Call, House
from muninn.toolbox.gate import run_call

MONDAY = datetime(2027, 3, 8, 7, tzinfo=ZoneInfo("Europe/London"))
DAYS = 7
OZ, ADA = 1, 2
STOCK = {"shopping": {"apples", "coffee"}, "chores": {"feed the cat", "water the plants"}}


@dataclass(frozen=True)
class Request:
    """`{tomorrow}` in `reply` is filled in each day."""

    who: int
    text: str
    adds: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    reply: str = ""
    never: bool = False
    """It depends on the time or the conversation, so it must never be learned."""


REQUESTS = [
    Request(OZ, "the fridge is empty so pick up milk and bread", adds=("shopping: milk", "shopping: bread")),
    Request(ADA, "somebody should grab bananas from the shop", adds=("shopping: bananas",)),
    Request(ADA, "packed lunches needs to go on the chores list", adds=("chores: packed lunches",)),
    Request(OZ, "apples can come off the shopping list", takes=("shopping: apples",)),
    Request(ADA, "feed the cat is done on the chores list", takes=("chores: feed the cat",)),
    Request(OZ, "anything left to do on the chores list", reply="water the plants"),
    Request(ADA, "I'm heading to the supermarket, what am I buying", reply="coffee"),
    Request(OZ, "give the eggs 7 minutes on the timer", reply="7.minute"),
    Request(ADA, "the porridge wants 2 cups, how many ml is it", reply="47\\d|500|480"),
    Request(OZ, "run me through my diary", reply="nothing|no events|timer"),
    Request(
        OZ, "give me a nudge tomorrow at 8am about the bins", reply="(?=.*bins).*(?:tomorrow|{tomorrow})", never=True
    ),
    Request(ADA, "we need more of those biscuits again", adds=("shopping: biscuits",), never=True),
    Request(ADA, "why is the sky blue", reply="scatter", never=True),
]


async def run(options: Namespace) -> dict[str, Any]:
    requests, clock = sample(REQUESTS, options.limit), SetClock(MONDAY)
    calls, accuracy = [], []
    async with new_house(clock=clock) as house:
        await house.people.add("Ada", Role.ADULT)
        for day in range(DAYS):
            results = []
            for hour, request in enumerate(requests):
                clock.time = MONDAY + timedelta(days=day, hours=hour)
                reply, right = await _try(house, request)
                results.append((reply.model_calls, right))
                if options.failures:
                    print(day + 1, right, reply.lane, reply.model_calls, request.text, "→", reply.text, file=sys.stderr)
            calls.append(round(sum(used for used, _ in results) / len(results), 2))
            accuracy.append(round(sum(right for _, right in results) / len(results), 2))
        learned = {row["key"] for row in await house.db.all("SELECT key FROM skills WHERE kind = 'reflex' AND uses")}
    wrongly = [request.text for request in requests if request.never and key_of(request.text) in learned]
    saved = 1 - calls[-1] / calls[0] if calls[0] else 0
    return {
        "score": round(max(saved, 0), 3) if accuracy[-1] >= accuracy[0] and not wrongly else 0,
        "requests_a_day": len(requests),
        "model_calls_per_request": calls,
        "accuracy": accuracy,
        "learned": len(learned),
        "wrongly_learned": wrongly,
    }


async def _try(house: House, request: Request) -> tuple[Reply, bool]:
    """Judged by the lists that result, and by the reply. Each request meets the same lists."""
    await house.db.execute("DELETE FROM lists")
    for name, items in STOCK.items():
        ctx = await context_for(house, IncomingMessage("", Address("given", ""), OZ))
        await run_call(ctx, Call("lists_add", {"name": name, "items": sorted(items)}))
    expected = (await _items(house) | set(request.adds)) - set(request.takes)
    reply = await say(house, request.text, request.who, fresh=True)
    pattern = request.reply.format(tomorrow=f"{house.now() + timedelta(1):%A}")
    return reply, await _items(house) == expected and bool(re.search(pattern, reply.text, re.IGNORECASE | re.DOTALL))


async def _items(house: House) -> set[str]:
    names = [row["name"] for row in await house.db.all("SELECT name FROM lists")]
    return {
        f"{name}: {row['item']}".lower()
        for name in names
        for row in await perform(house, "lists.items", None, {"name": name})
    }
