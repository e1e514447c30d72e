"""Which devices listen with no wake word."""

from enum import StrEnum
from typing import Any

from muninn.errors import MuninnError
from muninn.household.devices import Device
from muninn.household.people import Person
from muninn.ops.rights import require
from muninn.toolbox import House, Role
from muninn.tools.transcribe import speech
from muninn.transports.voice.base import feature


class Mode(StrEnum):
    OFF = "off"
    ON = "on"
    PAUSED = "paused"
    """Someone said "stop listening"."""


async def mode_of(house: House, device: Device | None) -> Mode:
    row = await house.db.one("SELECT paused FROM ambient_devices WHERE device_id = ?", device and device.id)
    return Mode.OFF if row is None else Mode.PAUSED if row["paused"] else Mode.ON


async def pause(house: House, device: Device) -> None:
    """Every device in the room stops, whichever of them heard the words."""
    for each in await house.devices.all():
        if each == device or (device.room and each.room == device.room):
            await house.db.execute("UPDATE ambient_devices SET paused = 1 WHERE device_id = ?", each.id)


async def resume(house: House, device: Device | None) -> None:
    query = "UPDATE ambient_devices SET paused = 0 WHERE device_id = ? RETURNING 1"
    if not await house.db.execute(query, device and device.id):
        raise MuninnError("Ambient mode is off for this device. An admin can turn it on under Voice.")


@feature.worker
async def warm_speech(house: House) -> None:
    if await house.db.one("SELECT 1 FROM ambient_devices"):
        await house.part(speech).warm()


@feature.operation
async def set_ambient(house: House, person: Person, name: str, on: bool) -> dict[str, Any]:
    require(person, Role.ADMIN, "change ambient mode")
    device = await house.devices.named(name)
    if on and device.owner_id:
        raise MuninnError(f"{device.name} speaks as its owner, so anyone near it would too. Use a shared device.")
    async with house.db.transaction():
        await house.db.execute("DELETE FROM ambient_devices WHERE device_id = ?", device.id)
        if on:
            await house.db.insert("ambient_devices", device_id=device.id, paused=False)
        kind = "ambient_on" if on else "ambient_off"
        await house.audit.record(kind, actor_id=person.id, device_id=device.id, room=device.room)
    return {"name": device.name, "ambient": await mode_of(house, device)}


@feature.operation
async def satellites(house: House, person: Person) -> list[dict[str, Any]]:
    require(person, Role.ADMIN, "list the satellites")
    shared = [device for device in await house.devices.all() if device.owner_id is None]
    return [{"name": each.name, "room": each.room, "ambient": await mode_of(house, each)} for each in shared]
