"""Reminders and timers: stored with their job, and delivered word for word."""

import json
from dataclasses import astuple, dataclass
from datetime import datetime

from muninn.audience import Audience
from muninn.jobs.queue import Job
from muninn.messages import Address, OutgoingMessage
from muninn.store.database import Row, moment
from muninn.toolbox import Context, House

MIGRATIONS = [
    """CREATE TABLE reminders (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        owner_id INTEGER REFERENCES people ON DELETE CASCADE,
        shared INTEGER NOT NULL,
        text TEXT NOT NULL,
        due REAL NOT NULL,
        is_timer INTEGER NOT NULL,
        address TEXT NOT NULL,
        state TEXT NOT NULL DEFAULT 'waiting'  -- waiting, sent or cancelled
    );
    CREATE INDEX reminders_by_due ON reminders (state, due)"""
]


@dataclass(frozen=True)
class Reminder:
    id: int
    owner_id: int | None
    text: str
    due: datetime
    is_timer: bool


def _reminder(row: Row) -> Reminder:
    return Reminder(row["id"], row["owner_id"], row["text"], moment(row["due"]), bool(row["is_timer"]))


async def create(ctx: Context, text: str, due: datetime, is_timer: bool) -> Reminder:
    shared = ctx.message.shared or ctx.person.id is None
    address = json.dumps(astuple(ctx.message.address))
    row = {"owner_id": ctx.person.id, "text": text, "due": due, "is_timer": is_timer}
    reminder = Reminder(
        await ctx.db.insert("reminders", **row, shared=shared, address=address), ctx.person.id, text, due, is_timer
    )
    await set_waiting(ctx.house, reminder, True)
    return reminder


async def set_waiting(house: House, reminder: Reminder, waiting: bool) -> None:
    await house.db.execute(
        "UPDATE reminders SET state = ? WHERE id = ?", "waiting" if waiting else "cancelled", reminder.id
    )
    key = f"reminder:{reminder.id}"
    if waiting:
        await house.jobs.add("reminder", {"id": reminder.id}, due=reminder.due, key=key, person_id=reminder.owner_id)
    else:
        await house.jobs.cancel(key)


async def visible(house: House, audience: Audience, state: str = "waiting") -> list[Reminder]:
    rows = await house.db.all(
        f"SELECT * FROM reminders WHERE state = ? AND {audience.sql('reminders')} ORDER BY due", state
    )
    return [_reminder(row) for row in rows]


async def deliver(house: House, job: Job) -> None:
    rows = await house.db.execute("UPDATE reminders SET state = 'sent' WHERE id = ? RETURNING *", job.payload["id"])
    for row in rows:
        owner = await house.people.get(row["owner_id"])
        await house.outbox.send(
            OutgoingMessage(
                job.key,
                row["owner_id"],
                f"⏰ Your {row['text']} is done." if row["is_timer"] else f"⏰ Reminder: {row['text']}",
                Address(*json.loads(row["address"])),
                in_company=None if row["shared"] or not owner else f"⏰ There is a reminder for {owner.name}.",
                due=moment(row["due"]),
            )
        )
