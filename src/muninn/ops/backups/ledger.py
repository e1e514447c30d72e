"""The ledger of revocations as a file beside the backups, where it outlives the database."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import apsw
from pydantic import BaseModel, ValidationError

from muninn.errors import MuninnError
from muninn.paths import write_private
from muninn.store.database import read_only


class Entry(BaseModel):
    id: str
    at: float
    kind: str
    subject: int | str
    value: int | str | None


class Ledger(BaseModel):
    household: str
    entries: list[Entry]
    counters: dict[str, int]
    """The highest id given out in each table. A restored home carries on from there, so an id never means two things."""

    @classmethod
    def of(cls, sql: apsw.Connection) -> Self:
        def rows(query: str) -> list[dict[str, object]]:
            return sql.execute(query).fetchall()  # type: ignore[return-value]

        return cls.model_validate(
            {
                "household": rows("SELECT id FROM household")[0]["id"],
                "entries": rows("SELECT * FROM revocations ORDER BY position"),
                "counters": {row["name"]: row["seq"] for row in rows("SELECT * FROM sqlite_sequence")},
            }
        )

    def save(self, folder: Path) -> None:
        """Adds to what is there: a copy of this household, restored for a trial, may know less."""
        known = saved_in(folder, self.household)
        if (whole := merged([*known, self])) not in known:
            write_private(_file(folder, self.household), whole.model_dump_json())


def _file(folder: Path, household: str) -> Path:
    return folder / f"muninn-ledger-{household}.json"


def saved_in(folder: Path, household: str) -> list[Ledger]:
    if not (file := _file(folder, household)).exists():
        return []
    try:
        return [Ledger.model_validate_json(file.read_bytes())]
    except ValidationError:
        raise MuninnError(f"{file} is damaged. Put a good copy there, or move it away to go on without it.") from None


def kept_in(database: Path, household: str) -> list[Ledger]:
    """Nothing if the database is missing, beyond reading, or another household's."""
    try:
        with read_only(database) as sql:
            ledger = Ledger.of(sql)
    except apsw.Error:
        return []
    return [ledger] if ledger.household == household else []


def merged(ledgers: Sequence[Ledger]) -> Ledger:
    entries = {entry.id: entry for ledger in ledgers for entry in ledger.entries}
    tables = {table for ledger in ledgers for table in ledger.counters}
    return Ledger(
        household=ledgers[0].household,
        entries=sorted(entries.values(), key=lambda entry: entry.at),
        counters={table: max(ledger.counters.get(table, 0) for ledger in ledgers) for table in tables},
    )
