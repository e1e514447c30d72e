"""Who lives here, and in which role."""

from dataclasses import dataclass

from muninn.errors import MuninnError
from muninn.messages import Role
from muninn.store.database import Database, Row
from muninn.words import did_you_mean

MIGRATIONS = [
    """CREATE TABLE people (
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, so nobody inherits another's things
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        role TEXT NOT NULL
    )"""
]
MAX_NAME_CHARACTERS = 60


@dataclass(frozen=True)
class Person:
    id: int | None
    """None for a speaker who is not a known person."""
    name: str
    role: Role


def _person(row: Row) -> Person:
    return Person(row["id"], row["name"], Role(row["role"]))


class People:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def add(self, name: str, role: Role) -> Person:
        name = " ".join(name.split())
        if not 0 < len(name) <= MAX_NAME_CHARACTERS or not name.isprintable():
            raise MuninnError(f"A name needs 1 to {MAX_NAME_CHARACTERS} printable characters.")
        async with self._db.transaction():
            if await self._db.one("SELECT 1 FROM people WHERE name_key = ?", name.casefold()):
                raise MuninnError(f"There is already someone called {name}. Choose another name.")
            person_id = await self._db.insert("people", name=name, name_key=name.casefold(), role=role)
        return Person(person_id, name, role)

    async def all(self) -> list[Person]:
        return [_person(row) for row in await self._db.all("SELECT * FROM people ORDER BY id")]

    async def get(self, person_id: int | None) -> Person | None:
        row = await self._db.one("SELECT * FROM people WHERE id = ?", person_id)
        return _person(row) if row else None

    async def admins(self) -> list[Person]:
        return [person for person in await self.all() if person.role is Role.ADMIN]

    async def named(self, name: str | None) -> Person:
        """The person of that name, or with no name the owner: the longest-standing admin."""
        everyone = await self.all()
        if not everyone:
            raise MuninnError("This Muninn is not set up. Run: muninn init --owner NAME --timezone ZONE")
        if name is None:
            return next(person for person in everyone if person.role is Role.ADMIN)
        for person in everyone:
            if person.name.casefold() == name.strip().casefold():
                return person
        hint = did_you_mean(name, (person.name for person in everyone)) or " Add them with: muninn people add"
        raise MuninnError(f"Nobody here is called {name}.{hint}")
