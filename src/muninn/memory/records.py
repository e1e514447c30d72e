"""What a memory is, and the tables that hold it."""

from dataclasses import dataclass, fields
from datetime import datetime
from enum import StrEnum

from muninn.store.database import Row, moment

MIGRATIONS = [
    """CREATE TABLE memories (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        owner_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        shared INTEGER NOT NULL,
        kind TEXT NOT NULL,
        superseded_by INTEGER,  -- no foreign key: losing a correction must not bring the old value back
        archived INTEGER NOT NULL DEFAULT 0,
        lasting INTEGER NOT NULL,
        strength REAL NOT NULL DEFAULT 1,
        used_at REAL NOT NULL,
        said_at REAL NOT NULL,
        true_from REAL,
        source TEXT NOT NULL,
        speaker TEXT NOT NULL,
        thread TEXT,
        place INTEGER,  -- its position in the thread
        label,  -- untyped: a number stays a number
        fingerprint TEXT,
        text TEXT NOT NULL,
        embedder TEXT NOT NULL DEFAULT '',  -- the model that made the two columns below, which are a cache
        sketch BLOB,  -- one bit for each dimension
        vector BLOB  -- one byte for each dimension
    );
    CREATE INDEX memories_by_sketch ON memories (embedder, kind, superseded_by, owner_id, shared, sketch);
    CREATE INDEX memories_by_kind ON memories (kind, superseded_by, owner_id, shared);
    CREATE INDEX memories_by_speaker ON memories (speaker, owner_id, shared);
    CREATE INDEX memories_by_time ON memories (said_at);
    CREATE INDEX memories_by_thread ON memories (thread, place) WHERE thread NOT NULL;
    CREATE INDEX memories_by_successor ON memories (superseded_by) WHERE superseded_by NOT NULL;
    CREATE UNIQUE INDEX memories_by_fingerprint ON memories (owner_id, fingerprint);

    CREATE TABLE memory_links (  -- each link is stored in both directions
        memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        other_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        weight REAL NOT NULL,
        PRIMARY KEY (memory_id, other_id)
    ) WITHOUT ROWID;
    CREATE INDEX memory_links_by_other ON memory_links (other_id);

    CREATE TABLE memory_sources (
        memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        source_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        PRIMARY KEY (memory_id, source_id)
    ) WITHOUT ROWID;
    CREATE INDEX memory_sources_by_source ON memory_sources (source_id);
    CREATE TRIGGER memories_go_with_their_sources AFTER DELETE ON memory_sources BEGIN
        DELETE FROM memories WHERE id = old.memory_id;
    END;

    CREATE VIRTUAL TABLE memory_words USING fts5 (
        text, content = memories, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2'
    );
    INSERT INTO memory_words (memory_words, rank) VALUES ('secure-delete', 1);
    CREATE VIRTUAL TABLE memory_terms USING fts5vocab (memory_words, instance);
    CREATE TRIGGER memories_indexed AFTER INSERT ON memories BEGIN
        INSERT INTO memory_words (rowid, text) VALUES (new.id, new.text);
    END;
    CREATE TRIGGER memories_erased AFTER DELETE ON memories BEGIN
        INSERT INTO memory_words (memory_words, rowid, text) VALUES ('delete', old.id, old.text);
        -- A private correction never held for the others.
        UPDATE memories SET superseded_by = NULL WHERE superseded_by = old.id AND shared AND NOT old.shared;
    END"""
]
MAX_CHARACTERS = 20_000
TOLD = "told"
"""The `source` of what someone asked to have remembered."""


class Kind(StrEnum):
    FACT = "fact"
    TURN = "turn"
    """Something said, word for word."""
    EPISODE = "episode"
    DREAM = "dream"
    CONSTRAINT = "constraint"
    SKILL = "skill"


RECALLED = (Kind.FACT, Kind.TURN, Kind.EPISODE, Kind.DREAM)
"""What the household said. The other kinds are about Muninn's own work, and are found only when asked for."""


@dataclass(frozen=True)
class Draft:
    """A memory that is not stored yet."""

    owner_id: int
    text: str
    said_at: datetime
    shared: bool = False
    kind: Kind = Kind.FACT
    source: str = TOLD
    """How it came: "told", "imported", "extracted" and so on."""
    speaker: str = ""
    true_from: datetime | None = None
    lasting: bool = False
    """It never fades."""
    thread: str | None = None
    """Memories of one thread are neighbours, in the order in which they were added."""
    label: str | int | None = None
    """The id that it had in an imported file."""
    fingerprint: str | None = None
    """An owner has at most one memory with it, so adding it again adds nothing. It must hold no text."""


@dataclass(frozen=True, kw_only=True)
class Memory(Draft):
    id: int
    place: int | None
    strength: float
    used_at: datetime
    archived: bool
    superseded_by: int | None


COLUMNS = ", ".join(f"memories.{field.name}" for field in fields(Memory))


def memory_of(row: Row) -> Memory:
    """From a row that has `COLUMNS`."""
    values: Row = {field.name: row[field.name] for field in fields(Memory)}
    values |= {name: moment(row[name]) for name in ("said_at", "true_from", "used_at") if row[name] is not None}
    values |= {name: bool(row[name]) for name in ("shared", "lasting", "archived")}
    values["kind"] = Kind(row["kind"])
    return Memory(**values)
