"""Entries in the database, each saved together with its coming occurrences and the job that rings them."""

import asyncio
import json
from dataclasses import astuple, dataclass, replace
from datetime import datetime, timedelta, tzinfo
from typing import Any

from muninn.messages import Address
from muninn.store.database import Row, moment
from muninn.toolbox import House
from muninn.tools.calendar import recurrence
from muninn.tools.calendar.entries import Entry, Kind, Occurrence
from muninn.tools.calendar.settings import CalendarSettings

MIGRATIONS = [
    """CREATE TABLE calendar_entries (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL,
        uid TEXT NOT NULL,
        owner_id INTEGER REFERENCES people ON DELETE CASCADE,
        shared INTEGER NOT NULL,
        outside INTEGER NOT NULL,
        cancelled INTEGER NOT NULL,
        address TEXT,
        saved_at REAL NOT NULL,
        next_ring REAL,
        last_rang TEXT,  -- what it last said, until that is snoozed
        last_rang_at REAL,
        known_from REAL,  -- for a series, the stretch that calendar_occurrences holds
        known_until REAL,
        ics TEXT NOT NULL
    );
    CREATE INDEX calendar_entries_by_uid ON calendar_entries (uid);
    CREATE INDEX calendar_series ON calendar_entries (known_from, known_until) WHERE known_from IS NOT NULL;
    CREATE INDEX calendar_to_ring ON calendar_entries (next_ring) WHERE next_ring IS NOT NULL AND kind != 'event';
    CREATE TABLE calendar_occurrences (
        entry_id INTEGER NOT NULL REFERENCES calendar_entries ON DELETE CASCADE,
        title TEXT NOT NULL,
        start REAL NOT NULL,
        end REAL NOT NULL,
        all_day INTEGER NOT NULL,
        location TEXT NOT NULL,
        notes TEXT NOT NULL,
        alarms TEXT NOT NULL,
        rule TEXT NOT NULL,
        slot TEXT NOT NULL
    );
    CREATE INDEX calendar_occurrences_by_entry ON calendar_occurrences (entry_id);
    CREATE INDEX calendar_occurrences_by_time ON calendar_occurrences (end, start);
    CREATE TABLE calendar_copies (  -- an entry as it was last seen on a CalDAV server
        url TEXT NOT NULL,
        name TEXT NOT NULL,
        etag TEXT,  -- NULL once it has vanished from an emptied calendar
        entry_id INTEGER NOT NULL REFERENCES calendar_entries ON DELETE CASCADE,
        digest TEXT NOT NULL,
        PRIMARY KEY (url, name),
        UNIQUE (entry_id, url)
    )"""
]
RING_JOB = "reminder"
SYNC_JOB = "calendar-sync"
HORIZON = timedelta(days=60)
"""A series is worked out at least twice this far ahead, and again before this much is left."""
LOOK_BACK = timedelta(days=7)
MOST_KEPT = 1000
YEAR, FEW = timedelta(days=366), 55  # a weekly series is cheap enough to keep for a whole year


@dataclass(frozen=True)
class Expansion:
    occurrences: list[Occurrence]
    known_from: datetime | None
    known_until: datetime | None


def expand(ics: str, zone: tzinfo, now: datetime) -> Expansion:
    """A series goes one past the horizon, so that its next occurrence is known however rare it is."""
    calendar, found = recurrence.parsed(ics), []
    known_from = now - LOOK_BACK if recurrence.is_series(calendar) else None
    for occurrence in recurrence.occurrences(calendar, zone, now - LOOK_BACK):
        found.append(occurrence)
        ahead = occurrence.start - now
        if known_from and (ahead > YEAR or (ahead > 2 * HORIZON and len(found) > FEW) or len(found) == MOST_KEPT):
            return Expansion(found, known_from, occurrence.start)
    return Expansion(found, known_from, None)


async def save(house: House, entry: Entry, now: datetime, expansion: Expansion | None = None) -> Entry:
    """Call within a transaction. An alarm that is overdue still rings; any other in the past does not."""
    if entry.cancelled:
        expansion = Expansion([], None, None)
    expansion = expansion or await asyncio.to_thread(expand, entry.ics, house.config.zone, now)
    alarms = [
        at
        for each in expansion.occurrences
        for at in each.alarms
        if at > now or (entry.next_ring and at >= entry.next_ring)
    ]
    entry = replace(entry, next_ring=min(alarms, default=None))
    columns = vars(entry) | {
        "id": entry.id or None,
        "address": entry.address and json.dumps(astuple(entry.address)),
        "saved_at": now,
        "known_from": expansion.known_from,
        "known_until": expansion.known_until,
    }
    entry = replace(entry, id=await house.db.write(lambda sql: _write(sql, columns, expansion.occurrences)))

    renewal = expansion.known_until and now + max(min(HORIZON, (expansion.known_until - now) / 2), timedelta(hours=1))
    key = f"{RING_JOB}:{entry.id}"
    if due := min(filter(None, (entry.next_ring, renewal)), default=None):
        await house.jobs.add(RING_JOB, {"id": entry.id}, due=due, key=key, person_id=entry.owner_id)
    elif columns["id"]:
        await house.jobs.cancel(key)
    return entry


def _write(sql: Any, columns: Row, occurrences: list[Occurrence]) -> int:
    [row] = sql.execute(
        f"""INSERT INTO calendar_entries ({", ".join(columns)}) VALUES ({", ".join(f":{name}" for name in columns)})
            ON CONFLICT DO UPDATE SET {", ".join(f"{name} = :{name}" for name in columns if name != "id")} RETURNING id""",
        columns,
    )
    sql.execute("DELETE FROM calendar_occurrences WHERE entry_id = :id", row)
    sql.executemany(
        "INSERT INTO calendar_occurrences VALUES (:id, :title, :start, :end, :all_day, :location, :notes, :alarms, :rule, :slot)",
        [vars(each) | row | {"alarms": json.dumps([at.timestamp() for at in each.alarms])} for each in occurrences],
    )
    return int(row["id"])


async def push_soon(house: House) -> None:
    if house.config[CalendarSettings].accounts:
        await house.jobs.add(SYNC_JOB, key=SYNC_JOB)


def entry_of(row: Row) -> Entry:
    return Entry(
        Kind(row["kind"]),
        row["uid"],
        row["ics"],
        row["owner_id"],
        bool(row["shared"]),
        Address(*json.loads(row["address"])) if row["address"] else None,
        bool(row["outside"]),
        bool(row["cancelled"]),
        row["id"],
        moment(row["next_ring"]) if row["next_ring"] else None,
    )


def occurrence_of(row: Row) -> Occurrence:
    alarms = tuple(map(moment, json.loads(row["alarms"])))
    times = moment(row["start"]), moment(row["end"]), bool(row["all_day"])
    return Occurrence(row["title"], *times, row["location"], row["notes"], alarms, row["rule"], row["slot"])


async def entries(house: House, condition: str, *parameters: Any) -> list[Entry]:
    rows = await house.db.all(f"SELECT * FROM calendar_entries AS entry WHERE {condition} ORDER BY id", *parameters)
    return [entry_of(row) for row in rows]


async def kept_occurrences(house: House, entry_id: int) -> list[Occurrence]:
    rows = await house.db.all("SELECT * FROM calendar_occurrences WHERE entry_id = ? ORDER BY start", entry_id)
    return [occurrence_of(row) for row in rows]
