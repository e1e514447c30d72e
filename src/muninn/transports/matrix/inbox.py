"""Following the server. Each event is stored before anything acts on it, and each room is served in order."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta
from time import monotonic

from muninn.messages import Role
from muninn.services.matrix_api import Json, Refused, Revoked, Unreachable, path, patiently
from muninn.services.matrix_rooms import digest
from muninn.store.database import Row, StoreError
from muninn.transports.matrix.answering import Answering
from muninn.transports.matrix.content import Said
from muninn.transports.matrix.outgoing import Outgoing

log = logging.getLogger(__name__)

SYNC_SECONDS = 20
KEY_WAIT_SECONDS = 5.0
JUST_NOW = timedelta(seconds=2)
UNREADABLE = (
    "I could not decrypt a message from {sender}, and have asked that device for the key. "
    "If no answer follows, type /discardsession and send it again."
)


class Inbox:
    def __init__(self, out: Outgoing) -> None:
        self._out = out
        self._rooms = out.rooms
        self._records = out.records
        self._answering = Answering(out)
        self._tasks = asyncio.TaskGroup()
        self._wake: dict[str, asyncio.Event] = {}
        self._busy: set[str] = set()
        self._fresh: dict[str, tuple[Json, float]] = {}
        """Events as they came, and when. After a crash they are fetched again."""
        self._keys_came = asyncio.Event()
        self._keys_asked: set[str] = set()

    async def run(self) -> None:
        async with self._tasks:
            await self._records.retry_locked()
            await patiently(lambda: self._catch_up(wait_seconds=0))
            while True:
                for room in await self._records.rooms_waiting():
                    if room not in self._wake:
                        self._wake[room] = asyncio.Event()
                        self._tasks.create_task(self._serve(room))
                    self._wake[room].set()
                await patiently(self._rooms.keys.publish)
                await self._accept_invitations()
                await patiently(lambda: self._catch_up(SYNC_SECONDS))

    async def _catch_up(self, wait_seconds: int) -> None:
        sync, events = await receive(self._out, wait_seconds)
        for room, event in events:
            self._fresh[event["event_id"]] = (event, monotonic())
            if room in self._busy:
                self._tasks.create_task(self._look_ahead(room, event))
        if sync.get("to_device", {}).get("events"):
            self._keys_came.set()
            await self._records.retry_locked()

    async def _accept_invitations(self) -> None:
        """Anyone else's invitation is kept, in case their account is linked later."""
        if not (invitations := await self._records.invitations()):
            return
        members = [person for person in await self._out.house.people.all() if person.role.covers(Role.CHILD)]
        welcome = {digest(account) for person in members for account in await self._out.accounts(person.id)}
        for room in [row["room"] for row in invitations if row["inviter_digest"] in welcome]:
            with suppress(Unreachable):
                with suppress(Refused):
                    await self._rooms.server.post(path("rooms", room, "join"), {})
                await self._records.drop_invitation(room)

    async def _look_ahead(self, room: str, event: Json) -> None:
        with suppress(Exception):  # whatever is wrong with the event is met again in its turn
            if opened := await self._rooms.opened(room, event):
                await self._answering.interrupt(await self._rooms.get(room), Said.of(opened))

    async def _serve(self, room: str) -> None:
        while await self._wake[room].wait():
            self._wake[room].clear()
            self._busy.add(room)
            while entry := await self._records.next_waiting(room):
                await self._settle(entry)
            self._busy.discard(room)

    async def _settle(self, entry: Row) -> None:
        """One event that cannot be handled must not hold up those behind it."""
        try:
            state = await patiently(lambda: self._handle(entry))
        except (Revoked, StoreError):
            raise
        except Exception as error:  # its text may quote a stranger, so only a refusal's is logged
            log.error(
                "Matrix event %s failed: %r", entry["event"], error if isinstance(error, Refused) else type(error)
            )
            state = "done"
        await self._records.settle(entry["event"], state)
        self._fresh.pop(entry["event"], None)

    async def _handle(self, entry: Row) -> str:
        room, event_id = entry["room"], entry["event"]
        event, received = self._fresh.get(event_id) or (await self._rooms.event(room, event_id), monotonic())
        opened = await self._rooms.opened(room, event) or await self._after_asking_for_key(room, event)
        if opened is None:
            return "locked"
        # The server says how old the event is, so the two clocks are never compared.
        age = timedelta(milliseconds=event.get("unsigned", {}).get("age", 0), seconds=monotonic() - received)
        at = self._out.house.now() - age if age > JUST_NOW else None
        await self._answering.take(await self._rooms.get(room), Said.of(opened), at, bool(entry["private"]))
        with suppress(Refused, Unreachable):
            await self._rooms.server.post(path("rooms", room, "receipt", "m.read", event_id), {})
        return "done"

    async def _after_asking_for_key(self, room: str, event: Json) -> Json | None:
        """The room waits a moment for each missing key. After that, the event is tried again whenever keys come."""
        session = digest(f"{event['sender']}/{event['content'].get('session_id')}")
        if session in self._keys_asked:
            return None
        await self._rooms.keys.ask_for_key(room, event)
        if not await self._records.sent_as(f"{session}/0", room):
            if opened := await self._once_the_key_comes(room, event):
                return opened
            await self._out.tell(await self._rooms.get(room), session, UNREADABLE.format(sender=event["sender"]))
        self._keys_asked.add(session)
        return await self._rooms.opened(room, event)

    async def _once_the_key_comes(self, room: str, event: Json) -> Json | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(KEY_WAIT_SECONDS):
                while not (opened := await self._rooms.opened(room, event)):
                    await self._keys_came.wait()
                    self._keys_came.clear()
                return opened
        return None


async def receive(out: Outgoing, wait_seconds: int) -> tuple[Json, list[tuple[str, Json]]]:
    """One sync into the inbox. The very first takes no messages: they were sent before Muninn was here."""
    rooms = out.rooms
    since = await out.records.position(rooms.user)
    sync = await rooms.sync(since, wait_seconds)
    news, events = sync.get("rooms", {}), []
    for room, joined in news.get("join", {}).items():
        with suppress(Refused):  # we have been put out of the room since
            said = await rooms.said_since(room, joined.get("timeline", {}), since) if since else []
            events += [(room, event) for event in said]
    invitations = {room: digest(rooms.inviter(invitation)) for room, invitation in news.get("invite", {}).items()}
    if sync["next_batch"] != since:
        ids = [(room, event["event_id"]) for room, event in events]
        await out.records.advance(rooms.user, sync["next_batch"], ids, invitations)
    return sync, events
