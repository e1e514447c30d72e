"""What each person likes and dislikes. Music Assistant has one heart for everyone, and no thumbs down."""

from dataclasses import dataclass

from muninn.store.database import Database
from muninn.tools.music.items import Item

MIGRATIONS = [
    """CREATE TABLE music_taste (
        id INTEGER PRIMARY KEY,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        song TEXT NOT NULL,
        uri TEXT NOT NULL,
        title TEXT NOT NULL,
        artist TEXT NOT NULL,
        liked INTEGER NOT NULL,
        UNIQUE (person_id, song)
    )"""
]


@dataclass(frozen=True)
class Taste:
    liked: list[Item]
    disliked: set[str]
    liked_by_others: set[str]


async def note(db: Database, person_id: int, song: Item, liked: bool) -> None:
    await db.execute(
        "REPLACE INTO music_taste (person_id, song, uri, title, artist, liked) VALUES (?, ?, ?, ?, ?, ?)",
        *(person_id, song.key, song.uri, song.title, song.artist, liked),
    )


async def of(db: Database, person_id: int | None) -> Taste:
    """With no person, the house's favourites stand as they are."""
    rows = await db.all("SELECT * FROM music_taste") if person_id else []
    own = [row for row in rows if row["person_id"] == person_id]
    return Taste(
        [Item(row["uri"], "track", row["title"], row["artist"]) for row in own if row["liked"]],
        {row["song"] for row in own if not row["liked"]},
        {row["song"] for row in rows if row["liked"] and row["person_id"] != person_id},
    )
