"""What must outlive a crash. What people wrote is not here: it stays on the homeserver, encrypted."""

from dataclasses import astuple, dataclass

from muninn.store.database import Database, Row

MIGRATIONS = [
    """CREATE TABLE matrix_position (user TEXT PRIMARY KEY, token TEXT NOT NULL);
    CREATE TABLE matrix_invitations (room TEXT PRIMARY KEY, inviter_digest TEXT NOT NULL);
    CREATE TABLE matrix_inbox (
        position INTEGER PRIMARY KEY,
        event TEXT NOT NULL UNIQUE,
        room TEXT NOT NULL,
        state TEXT NOT NULL DEFAULT 'waiting',  -- or 'locked', while its key is missing, or 'done'
        private INTEGER NOT NULL DEFAULT 0  -- its turn began with nobody else in the room
    );
    CREATE INDEX matrix_inbox_by_state ON matrix_inbox (state, room);
    CREATE TABLE matrix_sent (
        key TEXT NOT NULL,
        room TEXT NOT NULL,
        event TEXT NOT NULL,
        thread TEXT NOT NULL,
        person_id INTEGER REFERENCES people ON DELETE CASCADE,
        approval_id INTEGER,
        offer TEXT,  -- the event that this message offers to answer in a direct chat
        PRIMARY KEY (key, room)
    );
    CREATE INDEX matrix_sent_by_event ON matrix_sent (event);
    CREATE TABLE matrix_traces (  -- noted before it is sent: what a running turn shows, and its end must tidy
        cause TEXT NOT NULL,
        trace TEXT NOT NULL,
        PRIMARY KEY (cause, trace)
    );
    CREATE TABLE matrix_owed (  -- what a reply has beyond its stored words, until it is sent
        exchange_id INTEGER PRIMARY KEY REFERENCES exchanges ON DELETE CASCADE,
        event TEXT NOT NULL,
        extras TEXT NOT NULL
    )"""
]
KEPT = 20_000
KEPT_INVITATIONS = 100


@dataclass(frozen=True)
class Purpose:
    """Where a message of Muninn's stands, whom it is for, and what their yes to it means."""

    thread: str = ""
    person_id: int | None = None
    approval_id: int | None = None
    offer: str | None = None


class Records:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def position(self, user: str) -> str | None:
        row = await self._db.one("SELECT token FROM matrix_position WHERE user = ?", user)
        return row["token"] if row else None

    async def advance(self, user: str, token: str, events: list[tuple[str, str]], invitations: dict[str, str]) -> None:
        """The sync token moves only together with what came before it."""
        async with self._db.transaction():
            for room, event in events:
                await self._db.execute("INSERT OR IGNORE INTO matrix_inbox (room, event) VALUES (?, ?)", room, event)
            for invitation in invitations.items():
                await self._db.execute("REPLACE INTO matrix_invitations VALUES (?, ?)", *invitation)
            await self._db.execute("REPLACE INTO matrix_position VALUES (?, ?)", user, token)

    async def invitations(self) -> list[Row]:
        return await self._db.all("SELECT * FROM matrix_invitations")

    async def drop_invitation(self, room: str) -> None:
        await self._db.execute("DELETE FROM matrix_invitations WHERE room = ?", room)

    async def rooms_waiting(self) -> list[str]:
        rows = await self._db.all("SELECT DISTINCT room FROM matrix_inbox WHERE state = 'waiting'")
        return [row["room"] for row in rows]

    async def next_waiting(self, room: str) -> Row | None:
        query = "SELECT * FROM matrix_inbox WHERE state = 'waiting' AND room = ? ORDER BY position LIMIT 1"
        return await self._db.one(query, room)

    async def retry_locked(self) -> None:
        await self._db.execute("UPDATE matrix_inbox SET state = 'waiting' WHERE state = 'locked'")

    async def settle(self, event: str, state: str) -> None:
        await self._db.execute("UPDATE matrix_inbox SET state = ? WHERE event = ?", state, event)

    async def mark_private(self, event: str) -> None:
        await self._db.execute("UPDATE matrix_inbox SET private = 1 WHERE event = ?", event)

    async def note_sent(self, key: str, room: str, event: str, purpose: Purpose) -> None:
        statement = "REPLACE INTO matrix_sent VALUES (?, ?, ?, ?, (SELECT id FROM people WHERE id = ?), ?, ?)"
        await self._db.execute(statement, key, room, event, *astuple(purpose))

    async def sent_as(self, key: str, room: str) -> str | None:
        row = await self._db.one("SELECT event FROM matrix_sent WHERE key = ? AND room = ?", key, room)
        return row["event"] if row else None

    async def purpose_of(self, event: str, room: str) -> Purpose | None:
        query = "SELECT thread, person_id, approval_id, offer FROM matrix_sent WHERE event = ? AND room = ?"
        row = await self._db.one(f"{query} ORDER BY rowid DESC", event, room)
        return Purpose(**row) if row else None

    async def add_trace(self, cause: str, trace: str) -> None:
        await self._db.execute("INSERT OR IGNORE INTO matrix_traces VALUES (?, ?)", cause, trace)

    async def traces(self, cause: str) -> list[str]:
        return [row["trace"] for row in await self._db.all("SELECT trace FROM matrix_traces WHERE cause = ?", cause)]

    async def prune(self) -> None:
        """By count, not by age, so that a wrong clock cannot make an old event new again."""
        await self._db.execute(
            f"""DELETE FROM matrix_traces WHERE cause IN (SELECT event FROM matrix_inbox WHERE state = 'done');
            DELETE FROM matrix_owed WHERE NOT EXISTS (SELECT 1 FROM matrix_inbox WHERE state = 'waiting');
            DELETE FROM matrix_inbox WHERE state != 'waiting' AND rowid < (SELECT max(rowid) FROM matrix_inbox) - {KEPT};
            DELETE FROM matrix_sent WHERE rowid < (SELECT max(rowid) FROM matrix_sent) - {KEPT};
            DELETE FROM matrix_invitations WHERE rowid < (SELECT max(rowid) FROM matrix_invitations) - {KEPT_INVITATIONS}"""
        )
