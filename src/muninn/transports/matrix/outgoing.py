"""Everything that Muninn says on Matrix, and who can read it."""

from collections.abc import Sequence

from muninn.messages import Address, Attachment, OutgoingMessage
from muninn.services.matrix_api import Json, Refused, Revoked, Unreachable
from muninn.services.matrix_rooms import Room, Rooms
from muninn.toolbox import House
from muninn.transports.matrix.account import MATRIX
from muninn.transports.matrix.content import NOTICE, TEXT, relation, replacing, split, text_content
from muninn.transports.matrix.records import Purpose, Records


class Outgoing:
    def __init__(self, house: House, rooms: Rooms) -> None:
        self.house = house
        self.rooms = rooms
        self.records = Records(house.db)

    async def accounts(self, person_id: int | None) -> set[str]:
        return {handle.id for handle in await self.house.people.handles(person_id) if handle.kind == MATRIX}

    async def is_private(self, room: Room, person_id: int | None) -> bool:
        return bool(room.others) and room.others <= await self.accounts(person_id) and not room.open_to_latecomers

    async def direct_chat(self, person_id: int | None, user: str) -> Room:
        """The private chat with this account, to which it is invited if there is none."""
        for room in await self.rooms.all():
            if user in room.others and await self.is_private(room, person_id):
                return room
        return await self.rooms.get(await self.rooms.start_direct_chat(user))

    async def contents(self, room: Room, text: str, files: Sequence[Attachment], msgtype: str = TEXT) -> list[Json]:
        contents = [text_content(part, msgtype) for part in split(text)]
        for file in files:
            try:
                contents.append(await self.rooms.upload(room, file))
            except Refused as refusal:
                contents.append(text_content(f"I could not send {file.name}. {refusal}", msgtype))
        return contents

    async def calling(self, person_id: int | None, room: Room, contents: list[Json]) -> list[Json]:
        """Mentions the person in the first part. In a group, or a room set to "mentions only", nothing else rings."""
        mention = {"m.mentions": {"user_ids": sorted(await self.accounts(person_id) & room.others)}}
        return [first | mention for first in contents[:1]] + contents[1:]

    async def send(
        self,
        room: Room,
        key: str,
        contents: list[Json],
        purpose: Purpose,
        *,
        reply_to: str = "",
        over: str | None = None,
    ) -> None:
        """Each part is sent once, however often this is called. The first takes the place of the event `over`."""
        for number, content in enumerate(contents):
            if not await self.records.sent_as(part := f"{key}/{number}", room.id):
                if over and number == 0:
                    await self.rooms.send(room, part, replacing(event := over, content))
                else:
                    event = await self.rooms.send(room, part, content | relation(purpose.thread, reply_to))
                await self.records.note_sent(part, room.id, event, purpose)

    async def tell(self, room: Room, key: str, text: str, thread: str = "") -> None:
        await self.send(room, key, [text_content(text, NOTICE)], Purpose(thread))

    async def deliver(self, message: OutgoingMessage, address: Address) -> bool:
        try:
            room = await self.rooms.get(address.place)
            readers = await self.accounts(message.person_id) if message.person_id else room.others
            if not readers & room.others:
                return False
            if len(message.attachments) == 1 and len(split(message.text)) == 1:  # one event, so one edit replaces it
                (file,) = await self.contents(room, "", message.attachments)
                contents = [file | {"body": message.text} if "filename" in file else file]
            else:
                contents = await self.contents(room, message.text, message.attachments)
            over = await self.records.sent_as(f"{message.replaces}/0", room.id) if message.replaces else None
            purpose = Purpose(address.thread, message.person_id, message.approval_id)
            await self.send(room, message.id, await self.calling(message.person_id, room, contents), purpose, over=over)
        except (Refused, Revoked, Unreachable):
            return False
        return True

    async def is_shared(self, address: Address, person_id: int | None) -> bool:
        try:
            return not await self.is_private(await self.rooms.get(address.place), person_id)
        except (Refused, Revoked, Unreachable):
            return True

    async def own_addresses(self, person_id: int) -> list[Address]:
        try:
            rooms = await self.rooms.all() if await self.accounts(person_id) else []
        except (Refused, Revoked, Unreachable):
            return []
        return [Address(MATRIX, room.id) for room in rooms if room.joined and await self.is_private(room, person_id)]
