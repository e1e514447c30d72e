"""The rooms of the house: what plays and shows things in each, and whose they are."""

from dataclasses import dataclass

from muninn.errors import MuninnError
from muninn.household.names import checked_name, name_key
from muninn.store.database import Database
from muninn.words import did_you_mean

MIGRATIONS = [
    """CREATE TABLE rooms (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        player TEXT,
        display TEXT
    );
    CREATE TABLE own_rooms (
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        PRIMARY KEY (person_id, room_id)
    )"""
]
MAX_TARGET_CHARACTERS = 255
_ROOMS = "SELECT id, name, player, display FROM rooms"


@dataclass(frozen=True)
class Room:
    id: int
    name: str
    player: str | None
    """What plays music here, such as `media_player.kitchen`."""
    display: str | None
    """What shows pictures here."""


class Rooms:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def save(self, name: str, player: str | None = None, display: str | None = None) -> Room:
        """Adds the room if it is new. None leaves a setting as it is, and an empty string clears it."""
        name = checked_name(name)
        player, display = (target and checked_name(target, MAX_TARGET_CHARACTERS) for target in (player, display))
        (row,) = await self._db.execute(
            """INSERT INTO rooms (name, name_key, player, display) VALUES (?1, ?2, nullif(?3, ''), nullif(?4, ''))
               ON CONFLICT (name_key) DO UPDATE
               SET player = nullif(ifnull(?3, player), ''), display = nullif(ifnull(?4, display), '')
               RETURNING id, name, player, display""",
            *(name, name_key(name), player, display),
        )
        return Room(**row)

    async def all(self) -> list[Room]:
        return [Room(**row) for row in await self._db.all(f"{_ROOMS} ORDER BY name_key")]

    async def find(self, name: str | None) -> Room | None:
        row = await self._db.one(f"{_ROOMS} WHERE name_key = ?", name_key(name or ""))
        return Room(**row) if row else None

    async def named(self, name: str) -> Room:
        if room := await self.find(name):
            return room
        hint = did_you_mean(name, (room.name for room in await self.all())) or " Add it with: muninn rooms add"
        raise MuninnError(f"There is no room called {name}.{hint}")

    async def remove(self, room: Room) -> None:
        await self._db.execute("DELETE FROM rooms WHERE id = ?", room.id)

    async def of(self, person_id: int | None) -> list[Room]:
        """The rooms that a child or a guest may control."""
        rows = await self._db.all(f"{_ROOMS} JOIN own_rooms ON room_id = id WHERE person_id = ? ORDER BY id", person_id)
        return [Room(**row) for row in rows]

    async def assign(self, person_id: int | None, rooms: list[Room]) -> None:
        async with self._db.transaction():
            await self._db.execute("DELETE FROM own_rooms WHERE person_id = ?", person_id)
            for room in set(rooms):
                await self._db.insert("own_rooms", person_id=person_id, room_id=room.id)
