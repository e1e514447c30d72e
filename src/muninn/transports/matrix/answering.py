"""From an event in the clear to its answer: whether it is for Muninn, what it asks, and who may read the reply."""

import logging
import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from traceback import format_tb

from muninn.conversation import wording
from muninn.errors import MuninnError
from muninn.messages import Address, Handle, IncomingMessage, OutgoingMessage, Reply
from muninn.services.matrix_api import Refused, Revoked, Unreachable, patiently
from muninn.services.matrix_rooms import Room
from muninn.transports.matrix import owed
from muninn.transports.matrix.account import MATRIX
from muninn.transports.matrix.content import Said, reply_type
from muninn.transports.matrix.late import is_late
from muninn.transports.matrix.outgoing import Outgoing
from muninn.transports.matrix.progress import Progress
from muninn.transports.matrix.records import Purpose

log = logging.getLogger(__name__)

FAILED = "Something went wrong on my side ({fault}). The log has the details."
OFFER = "Private things stay out of this room. Give this a 👍 and I will answer in a direct chat."
MOVED = "Others can read this room now, so I will answer in private."
NO_EDITS = "I do not act on edits. If you want something else, send a new message."
LATE = "This reached me late, so I am asking first."


class Answering:
    def __init__(self, out: Outgoing) -> None:
        self._out = out
        self._house = out.house
        self._just_asked: dict[Address, int | None] = {}
        """Whom Muninn asked a question in a place where nobody has spoken since. They need not mention it."""

    async def take(self, room: Room, said: Said, at: datetime | None, began_in_private: bool) -> None:
        """Returns once the event is dealt with. It may be given again after a crash."""
        message = await self._heard(room, said, at)
        earlier = await self._out.records.purpose_of(said.follows, room.id) if said.follows else None
        theirs = earlier if earlier and message.person_id and earlier.person_id == message.person_id else None
        if said.kind == "m.reaction":
            if theirs and said.thumb is not None:
                await self._decide(room, message, theirs, said.thumb, said.follows)
            return
        if not said.is_message:
            return
        direct = room.others <= {said.sender} | await self._out.accounts(message.person_id)
        if said.is_edit:
            if direct:
                await self._out.tell(room, said.id, NO_EDITS)
            return
        was_asked = self._just_asked.pop(message.address, None) == (message.person_id or 0)
        agrees = wording.is_yes(message.text)
        is_decision = said.is_reply and (agrees or wording.is_no(message.text))
        if theirs and is_decision and (theirs.approval_id or theirs.offer):
            await self._decide(room, message, theirs, agrees, said.id)
        elif direct or was_asked or theirs or (earlier and said.is_reply) or self._calls_muninn(room, said):
            reply_to = said.id if said.thread or not direct else ""
            await self._answer(room, message, reply_to, said, began_in_private)

    async def interrupt(self, room: Room, said: Said) -> None:
        """`!stop` cannot wait in line behind the turn that it stops. Its reply is stored, and sent in its turn."""
        if said.is_message and (message := await self._heard(room, said, None)).text.lower() == "!stop":
            await self._house.turns.answer(message)

    async def _heard(self, room: Room, said: Said, at: datetime | None) -> IncomingMessage:
        sender = Handle(MATRIX, said.sender)
        person = await self._house.people.with_handle(sender)
        private = person is not None and await self._out.is_private(room, person.id)
        return IncomingMessage(
            said.without(self._out.rooms.user, room.own_name) or ("hello" if said.text and not said.has_file else ""),
            Address(MATRIX, room.id, said.thread),
            person.id if person else None,
            sender=sender,
            id=said.id,
            at=at,
            shared=not private,
            signed_in=private,
        )

    def _calls_muninn(self, room: Room, said: Said) -> bool:
        command = re.match(r"!(\w+)", said.text.lower())
        is_command = bool(command and command[1] in self._house.toolbox.commands)
        return is_command or said.mentions(self._out.rooms.user, room.own_name)

    async def _decide(self, room: Room, message: IncomingMessage, asked: Purpose, agrees: bool, about: str) -> None:
        """A yes or no to one particular message of Muninn's."""
        if asked.approval_id:
            command = f"!{'approve' if agrees else 'deny'} {asked.approval_id}"
            address = Address(MATRIX, room.id, asked.thread)
            self._just_asked.pop(address, None)
            await self._answer(room, replace(message, text=command, address=address), about if message.shared else "")
        elif asked.offer and agrees and (question := await self._fetch(room, asked.offer)):
            chat = await self._out.direct_chat(message.person_id, question.sender)
            again = await self._heard(chat, question, message.at)
            await self._answer(chat, replace(again, id=f"{question.id}/again", address=Address(MATRIX, chat.id)), "")

    async def _fetch(self, room: Room, event_id: str) -> Said | None:
        try:
            event = await self._out.rooms.opened(room.id, await self._out.rooms.event(room.id, event_id))
        except Refused:
            return None
        return Said.of(event) if event else None

    async def _completed(self, room: Room, said: Said, message: IncomingMessage) -> IncomingMessage:
        """With its file, and with what it replies to."""
        carrier = said if said.has_file else None
        cited = await self._fetch(room, said.follows) if said.is_reply else None
        if cited and cited.sender != self._out.rooms.user:
            message = replace(message, quoted=cited.text)
            # A recording would be heard as the speaker's own words.
            may_be_taken = cited.sender == said.sender or cited.content.get("msgtype") == "m.image"
            if cited.has_file and may_be_taken and not carrier:
                carrier = cited
        if carrier is None:
            return message
        if message.person_id is None:
            raise MuninnError("I take files only from people I know. Tell me your name first.")
        file = await self._out.rooms.download(carrier.content)
        is_foreign_recording = carrier.sender != said.sender and file.media_type.startswith("audio/")
        return message if is_foreign_recording else replace(message, attachments=(file,))

    async def _answer(
        self, room: Room, message: IncomingMessage, reply_to: str, said: Said | None = None, was_private: bool = False
    ) -> None:
        out = self._out
        if not message.shared:
            await out.records.mark_private(message.id)
        async with Progress(out, room, message, reply_to) as progress:
            reply = await self._turn(room, message, said, progress)

        async def send(reply: Reply) -> None:
            now = await out.rooms.get(room.id)
            if (was_private or not message.shared) and not await out.is_private(now, message.person_id):
                reply = await self._moved(message, reply)
            await self._reply(now, message, reply, reply_to, await progress.draft())

        if reply:
            reply = await owed.completed(self._house.db, message.id, reply)
            await patiently(partial(send, reply))
            await owed.settle(self._house.db, message.id, reply)
        await progress.tidy()

    async def _turn(self, room: Room, message: IncomingMessage, said: Said | None, progress: Progress) -> Reply | None:
        """A failure that trying again would not cure becomes the reply, so that nobody is met with silence."""
        try:
            return await self._house.turns.answer(
                await self._completed(room, said, message) if said else message, progress
            )
        except (Unreachable, Revoked):
            raise
        except MuninnError as error:
            return Reply(str(error), "reflex", failure="refused")
        except Exception as error:  # its text may quote a stranger, so only its trace is logged
            log.error("A Matrix turn failed: %s\n%s", type(error).__name__, "".join(format_tb(error.__traceback__)))
            return Reply(FAILED.format(fault=type(error).__name__), "reflex", failure="bug")

    async def _moved(self, message: IncomingMessage, reply: Reply) -> Reply:
        """Someone came in while the answer was being made."""
        assert message.sender
        await self._out.direct_chat(message.person_id, message.sender.id)
        await self._house.outbox.send(
            OutgoingMessage(
                f"{message.id}/moved",
                message.person_id,
                reply.text,
                attachments=tuple(reply.attachments),
                approval_id=reply.approval_id,
            )
        )
        return Reply(MOVED, reply.lane, failure="moved")

    async def _reply(
        self, room: Room, message: IncomingMessage, reply: Reply, reply_to: str, draft: str | None
    ) -> None:
        text, purpose = reply.text, Purpose(message.address.thread, message.person_id, reply.approval_id)
        if reply.approval_id and is_late(self._house, message):
            text = f"{LATE} {text}"
        if self._may_lack_private_things(message, reply):
            text, purpose = f"{text}\n\n{OFFER}", replace(purpose, offer=message.id)
        contents = await self._out.contents(room, text, reply.attachments, reply_type(message))
        asks = reply.awaits_answer or bool(message.person_id and text.endswith("(yes or no)"))
        if asks:
            contents = await self._out.calling(message.person_id, room, contents)
        # An edit rings no phone, so a question does not take its draft's place.
        await self._out.send(room, message.id, contents, purpose, reply_to=reply_to, over=None if asks else draft)
        if asks and draft:
            with suppress(Refused):
                await self._out.rooms.redact(room.id, draft)
        if asks:
            self._just_asked[message.address] = message.person_id or 0

    def _may_lack_private_things(self, message: IncomingMessage, reply: Reply) -> bool:
        """Judged by the question alone, so that the offer does not give away that there is something to hide."""
        if not (message.shared and message.person_id) or reply.awaits_answer or any(c.changed for c in reply.calls):
            return False
        actions = self._house.toolbox.actions
        about_oneself = re.search(r"(?i)\b(?:i|my|mine|about me)\b", message.text)
        is_question = wording.stance(message.text) is wording.Stance.QUESTION
        refused = any(call.tool in actions and actions[call.tool].private for call in reply.calls)
        return refused or bool(about_oneself and is_question)
