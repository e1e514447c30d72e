"""The append-only log of who came, and who was let in. It never holds what anyone said.

People and devices are stored as numbers and named only when read, so removing one leaves no name behind."""

from dataclasses import dataclass
from datetime import datetime

from muninn.household.names import name_key
from muninn.ports import Clock
from muninn.store.database import Database, Row, moment

MIGRATIONS = [
    """CREATE TABLE auth_events (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        at REAL NOT NULL,
        kind TEXT NOT NULL,
        actor_id INTEGER,
        subject_id INTEGER,
        device_id INTEGER,
        room TEXT,
        detail TEXT NOT NULL
    );
    CREATE INDEX auth_events_by_time ON auth_events (at);
    CREATE TRIGGER auth_events_are_not_changed BEFORE UPDATE ON auth_events
    BEGIN SELECT RAISE(ABORT, 'auth_events is append-only'); END;
    CREATE TRIGGER auth_events_are_not_deleted BEFORE DELETE ON auth_events
    BEGIN SELECT RAISE(ABORT, 'auth_events is append-only'); END"""
]
MAX_EVENTS = 1000


@dataclass(frozen=True)
class Event:
    at: datetime
    kind: str
    actor: str | None
    """Who did it."""
    subject: str | None
    """To whom."""
    device: str | None
    room: str | None
    detail: str


def _event(row: Row) -> Event:
    def name(column: str, noun: str) -> str | None:
        return row[column] or (row[f"{column}_id"] and f"a removed {noun}")

    actor, subject, device = name("actor", "person"), name("subject", "person"), name("device", "device")
    return Event(moment(row["at"]), row["kind"], actor, subject, device, row["room"], row["detail"])


class Audit:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock

    async def record(
        self,
        kind: str,
        *,
        actor_id: int | None = None,
        subject_id: int | None = None,
        device_id: int | None = None,
        room: str | None = None,
        detail: str = "",
    ) -> None:
        """`detail` can never be erased: give it fixed words, not a name or anything that someone said."""
        await self._db.insert(
            "auth_events",
            at=self._clock.now(),
            kind=kind,
            actor_id=actor_id,
            subject_id=subject_id,
            device_id=device_id,
            room=room and name_key(room),
            detail=detail,
        )

    async def events(
        self,
        *,
        since: datetime | None = None,
        until: datetime | None = None,
        kind: str | None = None,
        room: str | None = None,
        subject_id: int | None = None,
        limit: int = MAX_EVENTS,
    ) -> list[Event]:
        """Newest first."""
        rows = await self._db.all(
            """SELECT event.*, actor.name AS actor, subject.name AS subject, devices.name AS device
               FROM auth_events AS event
               LEFT JOIN people AS actor ON actor.id = actor_id
               LEFT JOIN people AS subject ON subject.id = subject_id
               LEFT JOIN devices ON devices.id = device_id
               WHERE at >= ifnull(?1, at) AND at <= ifnull(?2, at) AND kind = ifnull(?3, kind)
                 AND (?4 IS NULL OR room = ?4) AND (?5 IS NULL OR subject_id = ?5)
               ORDER BY event.id DESC LIMIT ?6""",
            *(since, until, kind, room and name_key(room), subject_id, min(max(limit, 0), MAX_EVENTS)),
        )
        return [_event(row) for row in rows]

    async def rooms(self) -> list[str]:
        """Every room that the log names, whether or not it is registered."""
        return [row["room"] for row in await self._db.all("SELECT DISTINCT room FROM auth_events WHERE room NOT NULL")]
