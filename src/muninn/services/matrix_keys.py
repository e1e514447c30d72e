"""One device's encryption: matrix-nio's Olm machine, with its requests made here so that none can fail unseen."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any, TypeVar

import nio
from nio.crypto import Olm
from nio.store import SqliteStore
from peewee import DatabaseError

from muninn.messages import new_id
from muninn.services.matrix_api import Homeserver, Json, path

logging.getLogger("nio").setLevel(logging.ERROR)  # its warnings are routine, and may quote a decrypted event

T = TypeVar("T")

ENCRYPTED = "m.room.encrypted"
_THREAD = ThreadPoolExecutor(1, "matrix-keys")
"""The machine writes to disk as it works. All stores share one thread, because nio binds its tables globally."""


class _Machine(Olm):  # type: ignore[misc]
    def _should_accept_forward(self, sender: str, sender_key: str, event: Any) -> bool:
        """A key that we asked for may come from the device that made it. nio would take it only from our own."""
        return event.session_id in self.outgoing_key_requests and event.source["content"]["sender_key"] == sender_key


class Keys:
    def __init__(self, server: Homeserver, store: Path, user: str, device: str) -> None:
        self._server = server
        self._opening = _THREAD.submit(
            lambda: _Machine(user, device, SqliteStore(user, device, str(store.parent), database_name=store.name))
        )
        self._exchanging = asyncio.Lock()
        self._readers: dict[str, set[tuple[str, str]]] = {}
        """For each room, the devices for which its present key was made."""

    async def _run(self, work: Callable[[Olm], T]) -> T:
        return await asyncio.wrap_future(_THREAD.submit(lambda: work(self._opening.result())))

    async def close(self) -> None:
        with suppress(DatabaseError):
            await self._run(lambda olm: olm.store.database.close())

    async def fingerprint(self) -> str | None:
        """None if the store is damaged."""
        with suppress(DatabaseError):
            return str(await self._run(lambda olm: olm.account.identity_keys["ed25519"]))
        return None

    async def take_in(self, sync: Json) -> None:
        """Store the keys that a sync brought. The next sync makes the server forget them."""

        def receive(olm: Olm) -> None:
            with olm.store.database.atomic():
                for raw in sync.get("to_device", {}).get("events", []):
                    if isinstance(event := nio.ToDeviceEvent.parse_event(raw), nio.OlmEvent):
                        olm.decrypt_event(event)
            for users in sync.get("device_lists", {}).values():
                olm.tracked_users.difference_update(users)
            olm.uploaded_key_count = sync.get("device_one_time_keys_count", {}).get("signed_curve25519", 0)

        await self._run(receive)

    async def publish(self) -> None:
        """Upload the device's keys, and more one-time keys when half are used."""

        def fresh_keys(olm: Olm) -> Json | None:
            if olm.account.shared and olm.uploaded_key_count > olm.account.max_one_time_keys // 2:
                return None
            keys: Json = olm.share_keys()
            olm.save_account()  # or a crash would leave keys on the server whose secrets are lost
            return keys

        if keys := await self._run(fresh_keys):
            await self._exchange("keys/upload", keys, nio.KeysUploadResponse)

    async def decrypt(self, room: str, event: Json) -> Json | None:
        """The event as it was written, or None while its key is missing."""

        def unlock(olm: Olm) -> Json | None:
            sealed = nio.Event.parse_event(deepcopy(event))
            opened = olm.decrypt_event(sealed, room) if isinstance(sealed, nio.MegolmEvent) else None
            return opened and event | {name: opened.source.get(name) for name in ("type", "content")}

        return await self._run(unlock)

    async def ask_for_key(self, room: str, event: Json) -> None:
        """Mend any broken channel to the sender's device, and ask it for the key."""
        sealed = nio.Event.parse_event(event | {"room_id": room})
        if not isinstance(sealed, nio.MegolmEvent):
            return

        def requests(olm: Olm) -> list[Any]:
            session = sealed.session_id
            olm.outgoing_key_requests[session] = nio.crypto.OutgoingKeyRequest(session, session, room, sealed.algorithm)
            waiting, olm.outgoing_to_device_messages = olm.outgoing_to_device_messages, []
            return [*waiting, sealed.as_key_request(sealed.sender, olm.device_id)]

        async with self._exchanging:
            await self._learn_devices([sealed.sender])
            await self._open_channels(await self._run(lambda olm: _by_user(olm.wedged_devices)))
            for message in await self._run(requests):
                await self._server.put(path("sendToDevice", message.type, new_id()), message.as_dict())

    async def was_ever_encrypted(self, room: str, is_now: bool) -> bool:
        """Encryption cannot be switched off, whatever a server says later."""

        def remember(olm: Olm) -> bool:
            known = room in olm.store.load_encrypted_rooms()
            if is_now and not known:
                olm.store.save_encrypted_rooms([room])
            return known or is_now

        return await self._run(remember)

    async def encrypt(self, room: str, members: Iterable[str], kind: str, content: Json) -> Json:
        """Whenever the room's devices change it gets a new key, so none can read what was sent in its absence."""
        users = list(members)

        def devices(olm: Olm) -> set[tuple[str, str]]:
            if olm.should_share_group_session(room):
                self._readers.pop(room, None)
            return {(user, each.id) for user in users for each in olm.device_store.active_user_devices(user)}

        async with self._exchanging:
            await self._learn_devices(users)
            if (readers := await self._run(devices)) != self._readers.get(room):
                await self._share_new_key(room, users)
                self._readers[room] = readers
            sealed: Json = await self._run(lambda olm: olm.group_encrypt(room, {"type": kind, "content": content}))
        return sealed | {name: content[name] for name in content.keys() & {"m.relates_to"}}

    async def _share_new_key(self, room: str, users: list[str]) -> None:
        await self._open_channels(await self._run(lambda olm: olm.get_missing_sessions(users)))
        await self._run(lambda olm: olm.create_outbound_group_session(room))
        for _devices, body in await self._run(lambda olm: list(olm.share_group_session_parallel(room, users, True))):
            await self._server.put(path("sendToDevice", ENCRYPTED, new_id()), body)
        await self._run(lambda olm: setattr(olm.outbound_group_sessions[room], "shared", True))

    async def _learn_devices(self, users: list[str]) -> None:
        if unknown := await self._run(lambda olm: set(users) - olm.tracked_users):
            await self._exchange("keys/query", {"device_keys": {user: [] for user in unknown}}, nio.KeysQueryResponse)

    async def _open_channels(self, devices: dict[str, list[str]]) -> None:
        if wanted := {user: dict.fromkeys(ids, "signed_curve25519") for user, ids in devices.items()}:
            await self._exchange("keys/claim", {"one_time_keys": wanted}, nio.KeysClaimResponse)

    async def _exchange(self, endpoint: str, body: Json, shape: Any) -> None:
        answer = {"failures": {}} | await self._server.post(endpoint, body)
        await self._run(lambda olm: olm.handle_response(shape.from_dict(answer)))


def _by_user(devices: list[Any]) -> dict[str, list[str]]:
    return {one.user_id: [each.id for each in devices if each.user_id == one.user_id] for one in devices}
