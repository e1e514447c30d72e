"""Who last spoke in which room. Only the latest sighting is kept, so there is no trail."""

from dataclasses import dataclass
from datetime import datetime

from muninn.store.database import Database, moment

MIGRATIONS = [
    """CREATE TABLE presence (
        person_id INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
        room TEXT NOT NULL,
        device TEXT,
        at REAL NOT NULL
    )"""
]


@dataclass(frozen=True)
class Sighting:
    room: str
    device: str | None
    at: datetime


class Presence:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def note(self, person_id: int, sighting: Sighting) -> None:
        await self._db.execute(
            """INSERT INTO presence VALUES (?1, ?2, ?3, ?4)
               ON CONFLICT DO UPDATE SET room = ?2, device = ?3, at = ?4 WHERE at <= ?4""",
            *(person_id, sighting.room, sighting.device, sighting.at),
        )

    async def of(self, person_id: int | None) -> Sighting | None:
        row = await self._db.one("SELECT * FROM presence WHERE person_id = ?", person_id)
        return Sighting(row["room"], row["device"], moment(row["at"])) if row else None
