"""Schedules, each stored with the job that fires it."""

import asyncio
import json
from dataclasses import asdict, astuple, dataclass, replace
from datetime import datetime

from muninn.audience import Audience
from muninn.messages import Address
from muninn.store.database import Database, Row, moment
from muninn.toolbox import Context, House
from muninn.tools.schedule.timetable import Timetable

MIGRATIONS = [
    """CREATE TABLE schedules (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        owner_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        shared INTEGER NOT NULL,  -- it was made where others read or hear
        task TEXT NOT NULL,
        timetable TEXT NOT NULL,
        address TEXT NOT NULL,
        room TEXT,
        due REAL  -- the next firing; NULL while paused
    )"""
]
JOB = "schedule"


@dataclass(frozen=True)
class Schedule:
    id: int
    owner_id: int
    shared: bool
    task: str
    timetable: Timetable
    address: Address
    room: str | None
    due: datetime | None

    async def next_after(self, now: datetime) -> datetime | None:
        """Off the event loop, since an old and dense rule is long to walk."""
        return await asyncio.to_thread(self.timetable.next_after, now)


def _schedule(row: Row) -> Schedule:
    fields: Row = row | {
        "shared": bool(row["shared"]),
        "timetable": Timetable(**json.loads(row["timetable"])),
        "address": Address(*json.loads(row["address"])),
        "due": row["due"] and moment(row["due"]),
    }
    return Schedule(**fields)


async def add(ctx: Context, task: str, timetable: Timetable) -> Schedule:
    """It is paused until `set_due`."""
    message = ctx.message
    [row] = await ctx.db.execute(
        "INSERT INTO schedules (owner_id, shared, task, timetable, address, room) VALUES (?, ?, ?, ?, ?, ?) RETURNING *",
        *(ctx.person_id, message.shared, task, json.dumps(asdict(timetable))),
        *(json.dumps(astuple(message.address)), message.room),
    )
    return _schedule(row)


async def get(db: Database, schedule_id: int) -> Schedule | None:
    row = await db.one("SELECT * FROM schedules WHERE id = ?", schedule_id)
    return _schedule(row) if row else None


async def visible(db: Database, audience: Audience) -> list[Schedule]:
    return list(map(_schedule, await db.all(f"SELECT * FROM schedules WHERE {audience.sql('schedules')} ORDER BY id")))


async def owned_by(db: Database, person_id: int | None) -> list[Schedule]:
    return list(map(_schedule, await db.all("SELECT * FROM schedules WHERE owner_id = ? ORDER BY id", person_id)))


async def set_due(house: House, schedule: Schedule, due: datetime | None) -> None:
    await house.db.execute("UPDATE schedules SET due = ? WHERE id = ?", due, schedule.id)
    key = f"{JOB}:{schedule.id}"
    if due:
        await house.jobs.add(JOB, {"id": schedule.id}, due=due, key=key, person_id=schedule.owner_id)
    else:
        await house.jobs.cancel(key)


async def set_timetable(db: Database, schedule: Schedule, timetable: Timetable) -> Schedule:
    await db.execute("UPDATE schedules SET timetable = ? WHERE id = ?", json.dumps(asdict(timetable)), schedule.id)
    return replace(schedule, timetable=timetable)


async def remove(house: House, schedule: Schedule) -> None:
    await set_due(house, schedule, None)
    await house.db.execute("DELETE FROM schedules WHERE id = ?", schedule.id)
