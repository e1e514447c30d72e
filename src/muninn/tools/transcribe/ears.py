"""The house's speech engines, and what they are told to expect."""

import numpy as np

from muninn.models.speech import Heard, Speech
from muninn.toolbox import House
from muninn.tools.home.link import Link

MOST_NAMES = 60
EVERYDAY_REQUESTS = (
    "Muninn, turn on the light. Pause the music. Set a timer for 5 minutes. Remind me at 4:30 to call home. "
    "Add milk to the shopping list. We're out of tea. Play something. Turn the volume down. Will it snow? "
    "What is 10% of 50?"
)
"""Whisper hears requests more surely, and writes their numbers alike, once it has been shown a few."""


def speech(house: House) -> Speech:
    """Reach it as `house.part(speech)`."""
    engines = Speech(house.config, house.http)
    house.cleanup.callback(engines.close)
    return engines


async def household_names(house: House) -> list[str]:
    """Of people, rooms and devices."""
    places = [room.name for room in await house.rooms.all()]
    if home := house.part(Link).last:
        places += [area.name for area in home.areas]
        places += [name for entity in home.entities.values() for name in (entity.name, *entity.aliases)]
    return list(dict.fromkeys([*(person.name for person in await house.people.all()), *map(str.lower, places)]))


async def names_hint(house: House) -> str:
    return ", ".join(["Muninn", *(await household_names(house))[:MOST_NAMES]]) + "."


async def hear_request(house: House, samples: np.ndarray) -> Heard:
    return await house.part(speech).hear(samples, f"{EVERYDAY_REQUESTS} {await names_hint(house)}")
