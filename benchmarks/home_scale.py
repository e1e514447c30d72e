"""What a reflex adds to Home Assistant's own time in a large home. `--limit` is the number of entities."""

import tempfile
from argparse import Namespace
from itertools import product
from time import perf_counter
from typing import Any

from benchmarks.support import new_house, percentile, say
from muninn.conversation import direct
from muninn.tools.home import capability
from muninn.tools.home.link import HomeSettings, client, picture
from tests.rigs.home_assistant import running

TARGET_MS = 30
ROUNDS = 40
WINGS = ["North", "South", "East", "West", "Garden", "Tower", "River", "Park", "Hill", "Lake"]
ROOMS = ["Kitchen", "Study", "Lounge", "Bedroom", "Library", "Gym", "Studio", "Pantry", "Gallery", "Nursery"]
SPOTS = ["Desk", "Corner", "Shelf", "Mirror", "Table"]
THINGS = {"Lamp": "light", "Strip": "light", "Plug": "switch", "Charger": "switch"}
ELSEWHERE = ["what is 12 times 12", "add milk to the shopping list", "what is 20% of 50"]


def inventory(size: int) -> dict[str, Any]:
    areas = [{"id": f"{wing}_{room}".lower(), "name": f"{wing} {room}"} for wing, room in product(WINGS, ROOMS)]
    entities = [
        {
            "id": f"{domain}.{area['id']}_{spot}_{thing}".lower(),
            "name": f"{area['name']} {spot} {thing}",
            "area": area["id"],
            "state": "off",
        }
        for area, spot, (thing, domain) in product(areas, SPOTS, THINGS.items())
    ]
    return {"areas": areas, "entities": entities[:size]}


async def run(options: Namespace) -> dict[str, Any]:
    home = inventory(options.limit or 2000)
    with tempfile.TemporaryDirectory() as folder, running(folder) as server:
        server.load(home)
        async with new_house() as house:
            unconnected = [(await say(house, text)).ms for text in ELSEWHERE * ROUNDS]
            house.config.save(HomeSettings, url=server.url, token=server.token)
            started = perf_counter()
            await picture(house)
            await say(house, "which lights are on?")
            first_ms = (perf_counter() - started) * 1000
            added, own, right = [], [], 0
            for turn in range(ROUNDS):
                entity = home["entities"][turn * len(home["entities"]) // ROUNDS]
                reply = await say(house, f"turn on the {entity['name'].lower()}")
                right += reply.lane == "reflex" and server.state(entity["id"]) == "on"
                started = perf_counter()
                await client(house).call_service(entity["id"].split(".")[0], "turn_off", {"entity_id": entity["id"]})
                own.append((perf_counter() - started) * 1000)
                added.append(reply.ms - own[-1])
            connected = [(await say(house, text)).ms for text in ELSEWHERE * ROUNDS]
    prefix = direct.prefix(capability, [action for action in capability.actions.values() if not action.hidden])
    return {
        "score": round(right / ROUNDS * min(1, TARGET_MS / max(percentile(added, 50) or 0, 1)), 3),
        "entities": len(home["entities"]),
        "right": f"{right}/{ROUNDS}",
        "added_ms": {"median": percentile(added, 50), "p95": percentile(added, 95)},
        "home_assistant_ms": percentile(own, 50),
        "first_picture_ms": round(first_ms),
        "other_reflexes_ms": {"unconnected": percentile(unconnected, 50), "connected": percentile(connected, 50)},
        "prompt_characters": sum(len(message.text) for message in prefix),
    }
