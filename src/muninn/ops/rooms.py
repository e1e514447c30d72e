"""Managing rooms."""

from dataclasses import asdict
from typing import Any

from muninn.household.people import Person
from muninn.ops.rights import require
from muninn.toolbox import Feature, House, Role

feature = Feature("rooms")


@feature.operation
async def every_room(house: House, person: Person) -> list[dict[str, Any]]:
    require(person, Role.CHILD, "list the rooms")
    return [asdict(room) for room in await house.rooms.all()]


@feature.operation
async def save(
    house: House, person: Person, name: str, player: str | None = None, display: str | None = None
) -> dict[str, Any]:
    """Adds a room or changes it. None leaves a setting alone, and an empty string clears it."""
    require(person, Role.ADMIN, "change rooms")
    return asdict(await house.rooms.save(name, player, display))


@feature.operation
async def remove(house: House, person: Person, name: str) -> dict[str, Any]:
    require(person, Role.ADMIN, "remove rooms")
    await house.rooms.remove(room := await house.rooms.named(name))
    return asdict(room)
