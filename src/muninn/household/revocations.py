"""The ledger of what was erased or taken away, which a restore applies again. It holds numbers and fixed words, no text.

Triggers write it, so an entry commits together with its change, and no caller can leave one out."""

from enum import StrEnum

from muninn.store.database import Database


class Kind(StrEnum):
    PERSON = "person"
    PERSON_ROLE = "person_role"
    DEVICE = "device"
    DEVICE_ROLE = "device_role"
    HANDLE = "handle"
    CREDENTIAL = "credential"
    VOICEPRINT = "voiceprint"
    PERMISSION = "permission"
    MEMORY = "memory"
    SHARING = "sharing"


def _noting(kind: Kind, event: str, subject: str, value: str = "NULL", when: str = "true") -> str:
    return f"""CREATE TRIGGER {kind}_{event.split()[0].lower()}_is_noted AFTER {event} WHEN {when} BEGIN
        INSERT INTO revocations (kind, subject, value) VALUES ('{kind}', {subject}, {value});
    END"""


_TABLES = """CREATE TABLE household (id TEXT NOT NULL, founded REAL NOT NULL);
    INSERT INTO household VALUES (lower(hex(randomblob(8))), unixepoch());
    CREATE TABLE revocations (
        position INTEGER PRIMARY KEY,
        id TEXT NOT NULL DEFAULT (lower(hex(randomblob(8)))),
        at REAL NOT NULL DEFAULT (unixepoch('subsec')),
        kind TEXT NOT NULL,
        subject NOT NULL,
        value
    );
    -- Upkeep deletes memories too, as when it merges two. Only those that someone forgets go on to the ledger.
    CREATE TABLE dropped_memories (id INTEGER NOT NULL, at REAL NOT NULL);
    CREATE TRIGGER memory_delete_is_noted AFTER DELETE ON memories BEGIN
        INSERT INTO dropped_memories VALUES (old.id, unixepoch('subsec'));
    END"""
_TRIGGERS = [
    _noting(Kind.PERSON, "DELETE ON people", "old.id"),
    _noting(Kind.PERSON_ROLE, "UPDATE OF role ON people", "new.id", "new.role"),
    _noting(Kind.DEVICE, "DELETE ON devices", "old.id"),
    _noting(Kind.DEVICE_ROLE, "UPDATE OF role ON devices", "new.id", "new.role"),
    _noting(Kind.HANDLE, "DELETE ON handles", "old.number"),
    _noting(Kind.CREDENTIAL, "DELETE ON credentials", "old.id"),
    _noting(Kind.VOICEPRINT, "DELETE ON voiceprints", "old.person_id"),
    _noting(Kind.PERMISSION, "INSERT ON permissions", "new.role || ' ' || new.target", "new.allowed"),
    _noting(Kind.PERMISSION, "DELETE ON permissions", "old.role || ' ' || old.target"),
    _noting(Kind.SHARING, "UPDATE OF shared ON memories", "new.id", "new.shared", when="new.shared != old.shared"),
]
MIGRATIONS = [";\n".join([_TABLES, *_TRIGGERS])]
"""They run last, since they name other packages' tables."""

CLOCK_STEP_SECONDS = 0.001


async def note_forgotten(db: Database, person_id: int) -> None:
    """Enters the memories that the caller's transaction has deleted, as forgotten by this person."""
    async with db.transaction():
        await db.execute(
            "INSERT INTO revocations (kind, subject, value) SELECT ?, id, ? FROM dropped_memories WHERE at >= ?",
            *(Kind.MEMORY, person_id, db.transaction_began - CLOCK_STEP_SECONDS),
        )
        await db.execute("DELETE FROM dropped_memories")
