"""The house's speech engines, which know the house's own names."""

from muninn.models.speech import Speech
from muninn.toolbox import House
from muninn.tools.home.link import Link

EVERYDAY_PHRASES = ("remind me", "set a timer for", "add to the list", "we're out of", "turn off", "what is", "convert")
"""Whisper hears these more surely once it has been shown them."""


def speech(house: House) -> Speech:
    """Reach it as `house.part(speech)`."""
    engines = Speech(house.config, house.http, lambda: _names_in_the_home(house))
    house.cleanup.callback(engines.close)
    return engines


async def household_names(house: House) -> list[str]:
    people, rooms = await house.people.all(), await house.rooms.all()
    return ["Muninn", *EVERYDAY_PHRASES, *(person.name for person in people), *(room.name for room in rooms)]


def _names_in_the_home(house: House) -> list[str]:
    home = house.part(Link).last
    return [area.name for area in home.areas] + [entity.name for entity in home.entities.values()] if home else []
