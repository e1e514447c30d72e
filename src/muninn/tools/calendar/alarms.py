"""Ringing what is due, word for word, and tidying away what is long over."""

import asyncio
from dataclasses import replace
from datetime import datetime, timedelta

from muninn.config import TurnSettings
from muninn.jobs.queue import Job
from muninn.messages import OutgoingMessage
from muninn.toolbox import House
from muninn.tools.calendar import store
from muninn.tools.calendar.entries import Entry, Kind, Occurrence
from muninn.tools.calendar.feature import capability
from muninn.tools.calendar.wording import event_words

MOST_LATE = 20  # of one entry, after downtime
KEEP_CANCELLED = timedelta(days=30)


@capability.job(store.RING_JOB, atomic=True)
async def ring(house: House, job: Job) -> None:
    """Queues the alarms and saves the entry's next job in one transaction, so each alarm is queued exactly once."""
    now = house.now()
    for entry in await store.entries(house, "id = ? AND NOT cancelled", job.payload["id"]):
        expansion = await asyncio.to_thread(store.expand, entry.ics, house.config.zone, now)
        known = [*await store.kept_occurrences(house, entry.id), *expansion.occurrences]
        first = entry.next_ring or job.due
        due = {(at, each.start): each for each in known for at in each.alarms if first <= at <= now}
        for at, start in sorted(due)[-MOST_LATE:]:
            await _send(house, entry, due[at, start], at)
        await store.save(house, replace(entry, next_ring=None), now, expansion)


async def _send(house: House, entry: Entry, occurrence: Occurrence, at: datetime) -> None:
    words = event_words(occurrence, house.now()) if entry.kind is Kind.EVENT else occurrence.title
    owner = await house.people.get(entry.owner_id)
    await house.outbox.send(
        OutgoingMessage(
            f"reminder:{entry.id}:{occurrence.start.timestamp():.0f}:{at.timestamp():.0f}",
            entry.owner_id,
            f"⏰ Your {words} is done." if entry.kind is Kind.TIMER else f"⏰ Reminder: {words}",
            entry.address,
            in_company=None if entry.shared or not owner else f"⏰ There is a reminder for {owner.name}.",
            due=at,
        )
    )
    await house.db.execute(
        "UPDATE calendar_entries SET last_rang = ?, last_rang_at = ? WHERE id = ?", words, house.now(), entry.id
    )


@capability.job("calendar-tidy", every=timedelta(days=1))
async def tidy(house: House, _job: Job) -> None:
    """Past events stay. A cancelled one waits until its server has dropped it too."""
    await house.db.execute(
        """DELETE FROM calendar_entries WHERE id NOT IN (SELECT entry_id FROM calendar_copies) AND (cancelled AND saved_at < ?
           OR kind != 'event' AND next_ring IS NULL AND known_until IS NULL AND saved_at < ?)""",
        *(house.now() - KEEP_CANCELLED, house.now() - timedelta(house.config[TurnSettings].keep_days)),
    )
