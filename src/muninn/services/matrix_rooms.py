"""A signed-in device's rooms: who is in them, what was said, and sending to them."""

import asyncio
import json
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING

from muninn.errors import MuninnError
from muninn.messages import Attachment
from muninn.services.matrix_api import MAX_FILE_BYTES, TOO_LARGE, Homeserver, Json, Unreachable, path

if TYPE_CHECKING:
    from muninn.services.matrix_keys import Keys

SAID = ("m.room.message", "m.room.encrypted", "m.reaction")
_AUDIENCE = ("m.room.member", "m.room.encryption", "m.room.history_visibility", "m.room.join_rules")
_NOTHING = {"not_types": ["*"]}
_TIMELINE = {"types": [*SAID, *_AUDIENCE], "limit": 50}
_FILTER = {
    "presence": _NOTHING,
    "account_data": _NOTHING,
    "room": {"timeline": _TIMELINE, "state": {"types": _AUDIENCE}, "ephemeral": _NOTHING, "account_data": _NOTHING},
}


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


@dataclass(frozen=True)
class Room:
    id: str
    others: frozenset[str]
    """Everyone else who has joined or is invited."""
    joined: frozenset[str]
    encrypted: bool
    open_to_latecomers: bool
    """Someone who is not in it now could read what is sent now."""
    own_name: str


class Rooms:
    def __init__(self, server: Homeserver, keys: "Keys", user: str) -> None:
        self.server = server
        self.keys = keys
        self.user = user
        self._known: dict[str, asyncio.Task[Room]] = {}

    async def sync(self, since: str | None, wait_seconds: int) -> Json:
        query = {"since": since, "timeout": wait_seconds * 1000, "filter": json.dumps(_FILTER)}
        sync: Json = await self.server.get("sync", **query)
        rooms = sync.get("rooms", {})
        for room, news in (rooms.get("join", {}) | rooms.get("leave", {})).items():
            timeline = news.get("timeline", {})
            events = [*news.get("state", {}).get("events", []), *timeline.get("events", [])]
            if timeline.get("limited") or any("state_key" in event for event in events):
                self._known.pop(room, None)
        await self.keys.take_in(sync)
        return sync

    async def said_since(self, room: str, timeline: Json, since: str) -> list[Json]:
        """What others said, oldest first, with any gap filled. What came before our invitation is not for us."""
        events, older = timeline.get("events", []), timeline.get("limited") and timeline.get("prev_batch")
        while older and not any(self._makes_us(event, "invite") for event in events):
            until = None if any(self._makes_us(event, "join") for event in events) else since
            query = {"from": older, "to": until, "dir": "b", "limit": 100, "filter": json.dumps(_TIMELINE)}
            page = await self.server.get(path("rooms", room, "messages"), **query)
            events, older = [*reversed(page["chunk"]), *events], page.get("end") != older and page.get("end")
        start = max((place for place, event in enumerate(events) if self._makes_us(event, "invite")), default=0)
        return [event for event in events[start:] if event["type"] in SAID and event["sender"] != self.user]

    def _makes_us(self, event: Json, membership: str) -> bool:
        before = event.get("unsigned", {}).get("prev_content", {}).get("membership")
        return event.get("state_key") == self.user and before != event["content"].get("membership") == membership

    def inviter(self, invitation: Json) -> str:
        events = invitation["invite_state"]["events"]
        return next((event["sender"] for event in reversed(events) if self._makes_us(event, "invite")), "")

    async def get(self, room: str) -> Room:
        if room not in self._known:
            self._known[room] = asyncio.create_task(self._fetch(room))
        try:
            return await asyncio.shield(self._known[room])
        except MuninnError:
            self._known.pop(room, None)
            raise

    async def all(self) -> list[Room]:
        return [await self.get(room) for room in (await self.server.get("joined_rooms"))["joined_rooms"]]

    async def _fetch(self, room: str) -> Room:
        events = await self.server.get(path("rooms", room, "state"))
        state = {event["type"]: event["content"] for event in events if event["state_key"] == ""}
        members = {event["state_key"]: event["content"] for event in events if event["type"] == "m.room.member"}
        own = members.pop(self.user, {})
        encrypted = await self.keys.was_ever_encrypted(room, "m.room.encryption" in state)
        history = state.get("m.room.history_visibility", {}).get("history_visibility", "shared")
        closed_history = history in ("joined", "invited") or (history == "shared" and encrypted)
        by_invitation = state.get("m.room.join_rules", {}).get("join_rule", "invite") in ("invite", "knock")
        return Room(
            room,
            frozenset(user for user, member in members.items() if member.get("membership") in ("join", "invite")),
            frozenset(user for user, member in members.items() if member.get("membership") == "join"),
            encrypted,
            not (closed_history and by_invitation),
            own.get("displayname") or self.user,
        )

    async def start_direct_chat(self, user: str) -> str:
        encryption = {"type": "m.room.encryption", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}
        order = {"preset": "trusted_private_chat", "is_direct": True, "invite": [user], "initial_state": [encryption]}
        return str((await self.server.post("createRoom", order))["room_id"])

    async def event(self, room: str, event_id: str) -> Json:
        event: Json = await self.server.get(path("rooms", room, "event", event_id))
        return event

    async def opened(self, room: str, event: Json) -> Json | None:
        """The event in the clear, or None while its key is missing."""
        sealed = event["type"] == "m.room.encrypted" and event["content"]  # a deleted one is empty
        return await self.keys.decrypt(room, event) if sealed else event

    async def send(self, room: Room, key: str, content: Json, kind: str = "m.room.message") -> str:
        """However often it is sent under one key, the server keeps one event, and gives that one's id."""
        try:
            if room.encrypted and kind != "m.reaction":  # all that a reaction holds must be readable by the server
                kind, content = "m.room.encrypted", await self.keys.encrypt(room.id, room.others, kind, content)
            return str((await self.server.put(path("rooms", room.id, "send", kind, digest(key)), content))["event_id"])
        except Unreachable:
            self._known.pop(room.id, None)  # by the next try, others may have joined
            raise

    async def redact(self, room: str, event_id: str) -> None:
        await self.server.put(path("rooms", room, "redact", event_id, digest(event_id)), {})

    async def upload(self, room: Room, file: Attachment) -> Json:
        """The content of a message that carries the file."""
        from nio.crypto import encrypt_attachment

        family = file.media_type.partition("/")[0]
        content: Json = {
            "msgtype": f"m.{family}" if family in ("image", "audio", "video") else "m.file",
            "body": file.name,
            "filename": file.name,
            "info": {"mimetype": file.media_type, "size": len(file.data)},
        }
        if not room.encrypted:
            return content | {"url": await self.server.upload(file.data)}
        sealed, secret = await asyncio.to_thread(encrypt_attachment, file.data)
        return content | {"file": secret | {"url": await self.server.upload(sealed)}}

    async def download(self, content: Json) -> Attachment:
        from nio import EncryptionError
        from nio.crypto import decrypt_attachment

        try:
            info, file = content.get("info") or {}, content.get("file")
            if (info.get("size") or 0) > MAX_FILE_BYTES:
                raise MuninnError(TOO_LARGE)
            data = await self.server.download((file or content)["url"])
            if file:
                secret = (file["key"]["k"], file["hashes"]["sha256"], file["iv"])
                data = await asyncio.to_thread(decrypt_attachment, data, *secret)
        except (EncryptionError, AttributeError, KeyError, TypeError, ValueError):
            raise MuninnError("That attachment is damaged. Send it again.") from None
        except Unreachable:
            await self.server.get("account/whoami")  # if the server is up, this file alone is lost
            raise MuninnError("The Matrix server could not give me that attachment. Send it again.") from None
        guess = "audio/ogg" if content["msgtype"] == "m.audio" else "application/octet-stream"
        return Attachment(str(content.get("filename") or content["body"]), str(info.get("mimetype") or guess), data)
