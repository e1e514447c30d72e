"""Keeps one CalDAV calendar in step. It compares states, so what an outage missed is done by the next run."""

import asyncio
import logging
from dataclasses import dataclass, field, replace
from hashlib import sha256

from muninn.errors import MuninnError
from muninn.messages import OutgoingMessage, new_id
from muninn.services.caldav import CalDav, Changed, Refused, Resource
from muninn.store.database import Row
from muninn.toolbox import House
from muninn.tools.calendar import ics, store
from muninn.tools.calendar.editing import Editor
from muninn.tools.calendar.entries import Entry, Kind
from muninn.tools.calendar.settings import Account

log = logging.getLogger(__name__)

FETCH_AT_ONCE = 100
CONFLICT_LABEL = "(Muninn's version)"


def client(house: House, account: Account) -> CalDav:
    return CalDav(house.http, account.url, account.username, account.password.get_secret_value())


@dataclass
class Mirror:
    house: House
    account: Account
    belongs: str
    """The SQL condition for the entries that this calendar should hold."""
    received: int = 0
    sent: int = 0
    problems: list[str] = field(default_factory=list)

    async def run(self) -> None:
        server = client(self.house, self.account)
        etags, copies = await server.etags(), await self._copies()
        changed = [name for name, etag in etags.items() if name not in copies or copies[name]["etag"] != etag]
        for position in range(0, len(changed), FETCH_AT_ONCE):
            for resource in await server.fetch(changed[position : position + FETCH_AT_ONCE]):
                await self._receive(resource)
        vanished = [
            copy for name, copy in (await self._copies()).items() if name not in etags and copy["etag"] is not None
        ]
        if vanished and not etags:
            self.problems.append("The server's calendar is suddenly empty. I have kept every event.")
            await self.house.db.execute("UPDATE calendar_copies SET etag = NULL WHERE url = ?", self.account.url)
        for copy in vanished if etags else []:
            await self._follow_deletion(copy)
        await self._send(server)

    async def _copies(self) -> dict[str, Row]:
        rows = await self.house.db.all("SELECT * FROM calendar_copies WHERE url = ?", self.account.url)
        return {row["name"]: row for row in rows}

    async def _receive(self, resource: Resource) -> None:
        house = self.house
        try:
            contents = await asyncio.to_thread(ics.read, resource.data, house.config.zone, house.now())
        except MuninnError as error:
            contents = ics.Contents(problems=[f"{resource.name}: {error}"])
        self.problems += contents.problems
        for event in contents.events[:1]:  # a resource holds one UID
            async with house.db.transaction():
                entry, synced = await self._counterpart(resource.name, event.uid)
                if entry is None:
                    entry = Entry(
                        Kind.EVENT, event.uid, event.ics, self.account.person_id, self.account.family, outside=True
                    )
                elif await self._differs(entry, event):
                    if entry.digest != synced and not entry.cancelled:
                        await self._keep_ours(entry)
                    entry = replace(entry, outside=True, cancelled=False)
                entry = replace(entry, uid=event.uid, ics=event.ics, cancelled=entry.cancelled and synced is not None)
                entry = await store.save(house, entry, house.now(), event.expansion)
                await self._record(resource.name, resource.etag, entry)
            self.received += 1

    async def _counterpart(self, name: str, uid: str) -> tuple[Entry | None, str | None]:
        """Our entry for a resource, and its digest when the two last agreed."""
        copy = await self.house.db.one(
            "SELECT * FROM calendar_copies WHERE url = ? AND name = ?", self.account.url, name
        )
        if copy is None:
            entries = await store.entries(self.house, f"uid = ? AND {self.belongs}", uid)
            copy = await self.house.db.one(
                "SELECT * FROM calendar_copies WHERE entry_id = ? AND url = ?",
                entries[0].id if entries else None,
                self.account.url,
            )
        else:
            entries = await store.entries(self.house, "id = ?", copy["entry_id"])
        return next(iter(entries), None), copy["digest"] if copy else None

    async def _differs(self, entry: Entry, event: ics.Incoming) -> bool:
        """Servers rewrite what they are given, so this compares meaning and not text."""
        ours = await asyncio.to_thread(store.expand, entry.ics, self.house.config.zone, self.house.now())
        return ours.occurrences != event.expansion.occurrences

    async def _keep_ours(self, entry: Entry) -> None:
        uid, now = new_id(), self.house.now()
        (editor := Editor(entry.ics, now)).make_copy(uid, CONFLICT_LABEL)
        await store.save(self.house, replace(entry, id=0, uid=uid, ics=editor.ics, next_ring=None), now)
        text = (
            f'📅 An event was changed both here and on another device. I kept both, and marked mine "{CONFLICT_LABEL}".'
        )
        await self.house.outbox.send(
            OutgoingMessage(f"conflict:{uid}", entry.owner_id, text, entry.address, in_company="")
        )

    async def _follow_deletion(self, copy: Row) -> None:
        """An event that was edited here meanwhile stays, and is sent again."""
        async with self.house.db.transaction():
            await self._forget(copy)
            for entry in await store.entries(self.house, f"id = ? AND {self.belongs}", copy["entry_id"]):
                if entry.digest == copy["digest"]:
                    await store.save(self.house, replace(entry, cancelled=True), self.house.now())
                    self.received += 1

    async def _send(self, server: CalDav) -> None:
        copies = {copy["entry_id"]: copy for copy in (await self._copies()).values()}
        wanted = {entry.id: entry for entry in await store.entries(self.house, f"NOT cancelled AND {self.belongs}")}
        for entry_id in sorted({*copies, *wanted}):
            entry, copy = wanted.get(entry_id), copies.get(entry_id)
            try:
                if entry and not (copy and copy["digest"] == entry.digest):
                    await self._put(server, entry_id, copy)
                elif copy and not entry:
                    if copy["etag"] is not None:
                        await server.delete(copy["name"], copy["etag"])
                        self.sent += 1
                    await self._forget(copy)
            except Changed:
                log.info("Entry %d changed on the server just now; the next run settles it", entry_id)
            except Refused as refusal:
                self.problems.append(str(refusal))

    async def _put(self, server: CalDav, entry_id: int, copy: Row | None) -> None:
        # Read again: during a long run it may have been made private.
        for entry in await store.entries(self.house, f"id = ? AND NOT cancelled AND {self.belongs}", entry_id):
            name = copy["name"] if copy else f"{sha256(entry.uid.encode()).hexdigest()[:32]}.ics"
            etag = await server.put(
                name, await asyncio.to_thread(ics.complete, [entry.ics]), copy["etag"] if copy else None
            )
            await self._record(name, etag, entry)
            self.sent += 1

    async def _record(self, name: str, etag: str, entry: Entry) -> None:
        await self.house.db.execute(
            "REPLACE INTO calendar_copies VALUES (?, ?, ?, ?, ?)", self.account.url, name, etag, entry.id, entry.digest
        )

    async def _forget(self, copy: Row) -> None:
        await self.house.db.execute("DELETE FROM calendar_copies WHERE url = ? AND name = ?", copy["url"], copy["name"])
