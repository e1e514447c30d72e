"""Who lives here, and in which role."""

from dataclasses import dataclass

from muninn.errors import MuninnError
from muninn.household.names import checked_name, name_key
from muninn.messages import Handle, Role
from muninn.store.database import Database, Row
from muninn.words import did_you_mean

MIGRATIONS = [
    """CREATE TABLE people (
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, so nobody inherits another's things
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        role TEXT NOT NULL
    );
    CREATE TABLE handles (
        number INTEGER PRIMARY KEY AUTOINCREMENT,  -- names it in the ledger of revocations, which holds no text
        kind TEXT NOT NULL,
        id TEXT NOT NULL,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        UNIQUE (kind, id)
    )"""
]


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
        name = checked_name(name)
        async with self._db.transaction():
            if await self._db.one("SELECT 1 FROM people WHERE name_key = ?", name_key(name)):
                raise MuninnError(f"There is already someone called {name}. Choose another name.")
            person_id = await self._db.insert("people", name=name, name_key=name_key(name), role=role)
        return Person(person_id, name, role)

    async def all(self) -> list[Person]:
        return [_person(row) for row in await self._db.all("SELECT * FROM people ORDER BY id")]

    async def get(self, person_id: int | None) -> Person | None:
        row = await self._db.one("SELECT * FROM people WHERE id = ?", person_id) if person_id else None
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
            if name_key(person.name) == name_key(name):
                return person
        hint = did_you_mean(name, (person.name for person in everyone)) or " Add them with: muninn people add"
        raise MuninnError(f"Nobody here is called {name}.{hint}")

    async def set_role(self, person: Person, role: Role) -> Person:
        async with self._db.transaction():
            if role is not Role.ADMIN:
                await self._keep_an_admin(without=person)
            await self._db.execute("UPDATE people SET role = ? WHERE id = ?", role, person.id)
        return Person(person.id, person.name, role)

    async def remove(self, person: Person) -> None:
        """Every row that is theirs goes with them, by cascade."""
        async with self._db.transaction():
            await self._keep_an_admin(without=person)
            await self._db.execute("DELETE FROM people WHERE id = ?", person.id)

    async def _keep_an_admin(self, without: Person) -> None:
        if [admin.id for admin in await self.admins()] == [without.id]:
            raise MuninnError(f"{without.name} is the last admin. Make someone else an admin first.")

    async def with_handle(self, handle: Handle) -> Person | None:
        row = await self._db.one(
            "SELECT people.* FROM handles JOIN people ON people.id = person_id WHERE kind = ? AND handles.id = ?",
            *(handle.kind, handle.id),
        )
        return _person(row) if row else None

    async def handles(self, person_id: int | None) -> list[Handle]:
        rows = await self._db.all("SELECT kind, id FROM handles WHERE person_id = ? ORDER BY kind, id", person_id)
        return [Handle(**row) for row in rows]

    async def link(self, person: Person, handle: Handle) -> None:
        async with self._db.transaction():
            if holder := await self.with_handle(handle):
                raise MuninnError(f"That {handle.kind} handle is already {holder.name}'s. Unlink it first.")
            await self._db.insert("handles", kind=handle.kind, id=handle.id, person_id=person.id)

    async def unlink(self, handle: Handle) -> None:
        await self._db.execute("DELETE FROM handles WHERE kind = ? AND id = ?", handle.kind, handle.id)
