"""The stored runs, and the orders that wait to be sent about them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from pydantic import TypeAdapter

from muninn.messages import Address
from muninn.services.huginn.schema import Order, Stage, identity
from muninn.store.database import Database

MIGRATIONS = [
    """CREATE TABLE huginn_runs (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        approver_id INTEGER REFERENCES people ON DELETE SET NULL,
        address TEXT NOT NULL,
        task TEXT NOT NULL,
        state TEXT NOT NULL DEFAULT 'submitted',
        stage TEXT,
        seq INTEGER NOT NULL DEFAULT 0,
        heard REAL NOT NULL,  -- when the present wait began
        approved INTEGER,
        cancelling INTEGER NOT NULL DEFAULT 0,
        account TEXT NOT NULL DEFAULT ''  -- the open question or the outcome, as it was told
    );
    CREATE TABLE huginn_orders (
        identity TEXT NOT NULL UNIQUE,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        body TEXT NOT NULL
    )"""
]
ADDRESS = TypeAdapter(Address)
OPEN = "state IN ('submitted', 'running', 'waiting for approval')"


class State(StrEnum):
    SUBMITTED = "submitted"
    RUNNING = "running"
    WAITING = "waiting for approval"
    DONE = "done"
    PARTIAL = "partial"
    FAILED = "failed"


@dataclass(frozen=True)
class Run:
    number: int
    id: str
    person_id: int
    approver_id: int | None
    address: str
    task: str
    state: State
    stage: Stage | None
    seq: int
    heard: float
    approved: bool | None
    cancelling: bool
    account: str

    @property
    def is_open(self) -> bool:
        return self.state in (State.SUBMITTED, State.RUNNING, State.WAITING)


_RUNS = TypeAdapter(list[Run])


async def where(db: Database, condition: str, *parameters: Any) -> list[Run]:
    """The newest first."""
    query = f"SELECT * FROM huginn_runs WHERE {condition} ORDER BY number DESC"
    return _RUNS.validate_python(await db.all(query, *parameters))


async def update(db: Database, run: Run, **columns: Any) -> None:
    changes = ", ".join(f"{name} = ?" for name in columns)
    await db.execute(f"UPDATE huginn_runs SET {changes} WHERE id = ?", *columns.values(), run.id)


async def queue(db: Database, person_id: int, order: Order) -> None:
    row = (identity(order), person_id, order.model_dump_json())
    await db.execute("INSERT OR IGNORE INTO huginn_orders VALUES (?, ?, ?)", *row)
