"""The house's speech engines, which know the house's own names."""

from muninn.models.speech import Speech
from muninn.toolbox import House
from muninn.tools.home.link import Link


def speech(house: House) -> Speech:
    """Reach it as `house.part(speech)`."""
    engines = Speech(house.config, house.http, lambda: _names_in_the_home(house))
    house.cleanup.callback(engines.close)
    return engines


async def household_names(house: House) -> list[str]:
    people, rooms = await house.people.all(), await house.rooms.all()
    return ["Muninn", *(person.name for person in people), *(room.name for room in rooms)]


def _names_in_the_home(house: House) -> list[str]:
    home = house.part(Link).last
    return [area.name for area in home.areas] + [entity.name for entity in home.entities.values()] if home else []
