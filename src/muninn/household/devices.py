"""Speakers, displays and phones. One with an owner speaks as that person; any other is shared, and has a role."""

from dataclasses import dataclass

from muninn.errors import MuninnError
from muninn.household.names import checked_name, name_key
from muninn.household.rooms import Room
from muninn.messages import Role
from muninn.store.database import Database, Row
from muninn.words import did_you_mean

MIGRATIONS = [
    """CREATE TABLE devices (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        room_id INTEGER REFERENCES rooms ON DELETE SET NULL,
        role TEXT NOT NULL,
        owner_id INTEGER REFERENCES people ON DELETE CASCADE
    )"""
]
_DEVICES = "SELECT devices.*, rooms.name AS room FROM devices LEFT JOIN rooms ON rooms.id = room_id"


@dataclass(frozen=True)
class Device:
    id: int
    name: str
    room: str | None
    role: Role
    """What anyone may do at it, when it has no owner."""
    owner_id: int | None


def _device(row: Row) -> Device:
    return Device(row["id"], row["name"], row["room"], Role(row["role"]), row["owner_id"])


def _shareable(role: Role) -> Role:
    if role is Role.ADMIN:
        raise MuninnError("A device cannot be an admin, because anyone can walk up to it. Choose a lower role.")
    return role


class Devices:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def add(
        self, name: str, room: Room | None = None, role: Role = Role.GUEST, owner_id: int | None = None
    ) -> Device:
        name = checked_name(name)
        async with self._db.transaction():
            if await self.find(name):
                raise MuninnError(f"There is already a device called {name}. Choose another name.")
            await self._db.insert(
                "devices",
                name=name,
                name_key=name_key(name),
                room_id=room and room.id,
                role=_shareable(role),
                owner_id=owner_id,
            )
            return await self.named(name)

    async def change(self, device: Device, room: Room | None, role: Role) -> Device:
        await self._db.execute(
            "UPDATE devices SET room_id = ?, role = ? WHERE id = ?", room and room.id, _shareable(role), device.id
        )
        return await self.named(device.name)

    async def all(self) -> list[Device]:
        return [_device(row) for row in await self._db.all(f"{_DEVICES} ORDER BY devices.name_key")]

    async def get(self, device_id: int | None) -> Device | None:
        row = await self._db.one(f"{_DEVICES} WHERE devices.id = ?", device_id)
        return _device(row) if row else None

    async def find(self, name: str | None) -> Device | None:
        row = await self._db.one(f"{_DEVICES} WHERE devices.name_key = ?", name_key(name or ""))
        return _device(row) if row else None

    async def named(self, name: str) -> Device:
        if device := await self.find(name):
            return device
        hint = did_you_mean(name, (device.name for device in await self.all())) or " Add it with: muninn devices add"
        raise MuninnError(f"There is no device called {name}.{hint}")

    async def remove(self, device: Device) -> None:
        await self._db.execute("DELETE FROM devices WHERE id = ?", device.id)
