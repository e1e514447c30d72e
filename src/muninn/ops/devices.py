"""Managing devices, and the links and tokens with which they sign in."""

from typing import Any

from muninn.household.devices import Device
from muninn.household.people import Person
from muninn.ops.access import described, require_staying
from muninn.ops.rights import announce, require, role_named
from muninn.toolbox import Feature, House, Role

feature = Feature("devices")


async def _described(house: House, device: Device) -> dict[str, Any]:
    owner = await house.people.get(device.owner_id)
    return {
        "id": device.id,
        "name": device.name,
        "room": device.room,
        "role": owner.role if owner else device.role,
        "owner": owner.name if owner else None,
        "sign_ins": [described(house, each) for each in await house.credentials.all() if each.device_id == device.id],
    }


async def _record(house: House, kind: str, person: Person, device: Device) -> None:
    await house.audit.record(
        kind, actor_id=person.id, subject_id=device.owner_id, device_id=device.id, room=device.room
    )


@feature.operation
async def every_device(house: House, person: Person) -> list[dict[str, Any]]:
    require(person, Role.ADMIN, "list the devices")
    return [await _described(house, device) for device in await house.devices.all()]


@feature.operation
async def add(
    house: House, person: Person, name: str, room: str | None = None, role: str = "guest", owner: str | None = None
) -> dict[str, Any]:
    """A room that is new is added too."""
    require(person, Role.ADMIN, "add devices")
    async with house.db.transaction():
        owner_id = (await house.people.named(owner)).id if owner else None
        place = await house.rooms.save(room) if room else None
        device = await house.devices.add(name, place, role_named(role), owner_id)
        await _record(house, "device_added", person, device)
    return await _described(house, device)


@feature.operation
async def change(
    house: House, person: Person, name: str, room: str | None = None, role: str | None = None
) -> dict[str, Any]:
    """None leaves a setting alone, and an empty room clears it. The owner is fixed, as its tokens speak for them."""
    require(person, Role.ADMIN, "change devices")
    async with house.db.transaction():
        device = await house.devices.named(name)
        room = device.room if room is None else room
        place = await house.rooms.save(room) if room else None
        device = await house.devices.change(device, place, role_named(role or device.role))
        await _record(house, "device_changed", person, device)
    return await _described(house, device)


@feature.operation
async def remove(house: House, person: Person, name: str) -> dict[str, Any]:
    """Its sessions and tokens stop working."""
    require(person, Role.ADMIN, "remove devices")
    async with house.db.transaction():
        await house.devices.remove(device := await house.devices.named(name))
        await _record(house, "device_removed", person, device)
    return {"name": device.name}


@feature.operation
async def sign_in_link(house: House, person: Person, name: str) -> dict[str, str]:
    """A one-time link, in `path`, to open in the device's browser."""
    async with house.db.transaction():
        device = await _to_sign_in(house, person, name, "link_made")
        return {"name": device.name, "path": await house.credentials.issue_link(device)}


@feature.operation
async def token(house: House, person: Person, name: str) -> dict[str, str]:
    """A token for a device with no browser, such as a voice satellite. It is shown only now."""
    async with house.db.transaction():
        device = await _to_sign_in(house, person, name, "token_made")
        return {"name": device.name, "token": await house.credentials.issue_token(device, device.name)}


async def _to_sign_in(house: House, person: Person, name: str, event: str) -> Device:
    require(person, Role.ADMIN, "sign devices in")
    device = await house.devices.named(name)
    if owner := await house.people.get(device.owner_id):
        require_staying(person, owner)
        await announce(house, person, owner, f"let the device {device.name} sign in as you")
    await _record(house, event, person, device)
    return device
