"""Schema changes, numbered for each package."""

from collections.abc import Mapping, Sequence

from muninn.store.database import Database, StoreError

Migrations = Mapping[str, Sequence[str]]
"""For each package, its SQL scripts in order. A released script is never edited; a change is a new one."""


async def versions(db: Database) -> dict[str, int]:
    if not await db.one("SELECT 1 FROM sqlite_schema WHERE name = 'migrations'"):
        return {}
    return {row["package"]: row["version"] for row in await db.all("SELECT * FROM migrations")}


async def outstanding(db: Database, migrations: Migrations) -> Migrations:
    """The scripts still to run. A database from a newer Muninn is refused."""
    applied = await versions(db)
    for package, scripts in migrations.items():
        if applied.get(package, 0) > len(scripts):
            raise StoreError(f"{db.path} was written by a newer Muninn ({package} data). Upgrade Muninn.")
    return {name: rest for name, scripts in migrations.items() if (rest := scripts[applied.get(name, 0) :])}


async def migrate(db: Database, migrations: Migrations) -> None:
    if not await outstanding(db, migrations):
        return
    async with db.transaction():
        await db.execute("CREATE TABLE IF NOT EXISTS migrations (package TEXT PRIMARY KEY, version INTEGER)")
        # Asked again under the lock: another process may have got here first.
        for package, scripts in (await outstanding(db, migrations)).items():
            for script in scripts:
                await db.execute(script)
            await db.execute("REPLACE INTO migrations VALUES (?, ?)", package, len(migrations[package]))
