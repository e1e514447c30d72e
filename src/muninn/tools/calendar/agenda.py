"""The calendar as one audience may see it."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice, takewhile

from muninn.audience import Audience
from muninn.errors import MuninnError
from muninn.messages import Role
from muninn.store.database import Row
from muninn.toolbox import House
from muninn.toolbox.policy import permissions_of
from muninn.tools.calendar import recurrence, store
from muninn.tools.calendar.entries import Entry, Item, Kind, Occurrence

MOST_OF_ONE_SERIES = 20_000
_JOINED = """entry.id, kind, owner_id, shared, outside, occurrence.*
    FROM calendar_occurrences AS occurrence CROSS JOIN calendar_entries AS entry ON entry.id = entry_id"""


async def keeps_events(house: House, role: Role) -> bool:
    """Whoever may not add events has only their own entries, and the house's timers."""
    return (await permissions_of(house.db, role)).allows(house.toolbox.actions["calendar_add"])


def _item(row: Row, occurrence: Occurrence) -> Item:
    return Item(row["id"], Kind(row["kind"]), row["owner_id"], bool(row["shared"]), bool(row["outside"]), occurrence)


@dataclass(frozen=True)
class Agenda:
    house: House
    visible: str
    """The SQL condition on `entry` that every query here obeys."""

    @classmethod
    async def of(cls, house: House, audience: Audience) -> "Agenda":
        visible = audience.sql("entry")
        if not await keeps_events(house, audience.role):
            own = "NULL" if audience.person_id is None else f"{audience.person_id:d}"
            visible += f" AND (kind = 'timer' OR owner_id IS {own})"
        return cls(house, visible)

    async def entry(self, entry_id: int) -> Entry:
        for entry in await store.entries(self.house, f"id = ? AND {self.visible}", entry_id):
            return entry
        raise MuninnError("That is no longer in the calendar.")

    async def between(self, start: datetime, end: datetime) -> list[Item]:
        """Every occurrence that touches this stretch, in order. A timer that has rung is gone."""
        unknown = "known_from IS NOT NULL AND (known_from > ?1 OR known_until < ?2)"
        rows = await self.house.db.all(
            f"""SELECT {_JOINED} WHERE end >= ?1 AND start < ?2 AND (end > ?1 OR start = end) AND {self.visible}
                AND ({unknown}) IS NOT 1 AND (kind != 'timer' OR next_ring IS NOT NULL)""",
            *(start, end),
        )

        def work_out(row: Row) -> list[Item]:
            found = list(islice(takewhile(lambda each: each.start < end, self._series(row, start)), MOST_OF_ONE_SERIES))
            if len(found) == MOST_OF_ONE_SERIES:
                raise MuninnError("Something repeats too often to list over so long. Ask for fewer days.")
            return [_item(row, each) for each in found]

        series = await self._rows(unknown, start, end)
        return _in_order(rows, await asyncio.to_thread(lambda: [item for row in series for item in work_out(row)]))

    async def upcoming(self, now: datetime) -> list[Item]:
        """The next occurrence of each entry, in order."""
        unknown = "known_from IS NOT NULL AND (known_from > ?1 OR known_until < ?1)"
        yet_to_ring = "SELECT id FROM calendar_entries WHERE next_ring IS NOT NULL AND kind != 'event'"
        # The + stops SQLite from walking every past occurrence in the order of its entry.
        rows = await self.house.db.all(
            f"""SELECT min(start), {_JOINED} WHERE (end > ?1 OR slot = '' AND entry_id IN ({yet_to_ring}))
                AND {self.visible} AND ({unknown}) IS NOT 1 GROUP BY +entry.id""",
            now,
        )
        series = await self._rows(unknown, now)
        return await asyncio.to_thread(
            lambda: _in_order(rows, [_item(row, each) for row in series for each in islice(self._series(row, now), 1)])
        )

    async def _rows(self, condition: str, *moments: datetime) -> list[Row]:
        return await self.house.db.all(
            f"SELECT * FROM calendar_entries AS entry WHERE {condition} AND {self.visible}", *moments
        )

    def _series(self, row: Row, after: datetime) -> Iterator[Occurrence]:
        return recurrence.occurrences(recurrence.parsed(row["ics"]), self.house.config.zone, after)


def _in_order(rows: list[Row], more: list[Item]) -> list[Item]:
    items = [_item(row, store.occurrence_of(row)) for row in rows] + more
    return sorted(items, key=lambda item: (item.on.start, item.id))
