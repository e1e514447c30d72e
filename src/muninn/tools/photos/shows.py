"""What each display is showing. A display can fetch the photos of its own show, and no others."""

from datetime import datetime, timedelta

from pydantic import TypeAdapter

from muninn.household.devices import Device
from muninn.services.immich import Photo
from muninn.toolbox import House

MIGRATIONS = [
    """CREATE TABLE slideshows (
        device_id INTEGER PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
        person_id INTEGER REFERENCES people ON DELETE CASCADE,
        photos TEXT NOT NULL,
        ends REAL NOT NULL
    )"""
]
LASTS = timedelta(hours=2)
WATCHING_WITHIN = timedelta(seconds=15)
_PHOTOS = TypeAdapter(list[Photo])


class Shows:
    def __init__(self, house: House) -> None:
        self._db = house.db
        self._clock = house.clock
        self._last_asked: dict[int, datetime] = {}

    async def start(self, display: Device, person_id: int | None, photos: list[Photo]) -> None:
        stored, ends = _PHOTOS.dump_json(photos, by_alias=True).decode(), (self._clock.now() + LASTS).timestamp()
        await self._db.execute("REPLACE INTO slideshows VALUES (?, ?, ?, ?)", display.id, person_id, stored, ends)

    async def stop(self, display: Device) -> None:
        await self._db.execute("DELETE FROM slideshows WHERE device_id = ?", display.id)

    async def on(self, display: Device) -> list[Photo]:
        now = self._clock.now().timestamp()
        row = await self._db.one("SELECT photos FROM slideshows WHERE device_id = ? AND ends > ?", display.id, now)
        return _PHOTOS.validate_json(row["photos"]) if row else []

    def note_watching(self, display: Device) -> None:
        self._last_asked[display.id] = self._clock.now()

    def is_watching(self, display: Device) -> bool:
        asked = self._last_asked.get(display.id)
        return asked is not None and self._clock.now() - asked < WATCHING_WITHIN
