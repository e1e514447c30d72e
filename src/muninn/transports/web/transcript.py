"""What a person's chat page shows. The words of an exchange stay in the conversation's own history,
and what is added here goes with them when they expire or are forgotten."""

from base64 import b64encode
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

from pydantic import BaseModel

from muninn.config import TurnSettings
from muninn.conversation.undo import UNDO_WINDOW
from muninn.household.copies import repeating
from muninn.household.people import Person
from muninn.messages import Attachment, CallRecord, IncomingMessage, OutgoingMessage, Reply, new_id
from muninn.models.chat import meter
from muninn.store.database import Row
from muninn.toolbox import Context, House
from muninn.transports.markup import to_html

MIGRATIONS = [
    """CREATE TABLE web_entries (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        at REAL NOT NULL,
        exchange_id INTEGER REFERENCES exchanges ON DELETE CASCADE,
        why TEXT,
        notice TEXT,  -- the text of an unprompted message, which has no exchange
        approval_id INTEGER,
        UNIQUE (person_id, id)
    );
    CREATE INDEX web_entries_by_exchange ON web_entries (exchange_id);
    CREATE INDEX web_entries_in_order ON web_entries (person_id, number);
    CREATE TABLE web_files (
        id TEXT PRIMARY KEY,
        entry INTEGER NOT NULL REFERENCES web_entries ON DELETE CASCADE,
        uploaded INTEGER NOT NULL,
        name TEXT NOT NULL,
        media_type TEXT NOT NULL,
        data BLOB NOT NULL
    );
    CREATE INDEX web_files_by_entry ON web_files (entry)"""
]
PAGE_SIZE = 40


class File(BaseModel):
    name: str
    media_type: str
    url: str


class Why(BaseModel):
    lane: str
    notes: list[str]
    calls: list[CallRecord]
    model_calls: int
    ms: float


class Entry(BaseModel):
    """An exchange, or a notice, which has no `why`."""

    id: str
    at: datetime
    said: str = ""
    pictures: list[File] = []
    reply: str
    html: str
    files: list[File] = []
    why: Why | None = None
    undo: list[int] = []
    """Send `!undo N` for each to take the changes back."""
    approval_id: int | None = None
    """Send `!approve N` or `!deny N`."""
    replaces: str | None = None


class History(BaseModel):
    entries: list[Entry]
    earlier: int | None
    """The `before` that gives the page before this one."""


def _inline(attachments: Iterable[Attachment]) -> list[File]:
    return [
        File(name=a.name, media_type=a.media_type, url=f"data:{a.media_type};base64,{b64encode(a.data).decode()}")
        for a in attachments
    ]


def exchange_entry(house: House, message: IncomingMessage, reply: Reply) -> Entry:
    undoable = [call.receipt_id for call in reversed(reply.calls) if call.changed and call.undoable and call.receipt_id]
    return Entry(
        id=message.id,
        at=house.now(),
        said=message.text,
        pictures=_inline(message.attachments),
        reply=reply.text,
        html=to_html(reply.text),
        files=_inline(reply.attachments),
        why=Why.model_validate(reply, from_attributes=True),
        undo=[] if message.text.startswith("!undo") else undoable,
        approval_id=reply.approval_id,
    )


def notice_entry(house: House, message: OutgoingMessage) -> Entry:
    return Entry(
        id=message.id,
        at=house.now(),
        reply=message.text,
        html=to_html(message.text),
        files=_inline(message.attachments),
        approval_id=message.approval_id,
        replaces=message.replaces,
    )


async def keep_exchange(ctx: Context, reply: Reply) -> None:
    """Joins the transaction that stores the exchange, where the reply does not yet have its figures."""
    house, message, usage = ctx.house, ctx.message, meter.get()
    ms = (house.now() - ctx.now).total_seconds() * 1000
    why = Why(
        lane=reply.lane, notes=reply.notes, calls=reply.calls, model_calls=usage.model_calls if usage else 0, ms=ms
    )
    for row in await house.db.execute(
        """INSERT INTO web_entries (id, person_id, at, exchange_id, why, approval_id)
           SELECT message_id, ?, at, id, ?, ? FROM exchanges WHERE message_id = ? RETURNING number""",
        *(ctx.person_id, why.model_dump_json(), reply.approval_id, message.id),
    ):
        await _keep_files(house, row["number"], message.attachments, uploaded=True)
        await _keep_files(house, row["number"], reply.attachments, uploaded=False)


async def keep_notice(house: House, message: OutgoingMessage) -> None:
    async with house.db.transaction():
        await house.db.execute(
            "DELETE FROM web_entries WHERE person_id = ? AND id IN (?, ?) AND notice NOTNULL",
            *(message.person_id, message.id, message.replaces),
        )
        number = await house.db.insert(
            "web_entries",
            id=message.id,
            person_id=message.person_id,
            at=house.now(),
            notice=message.text,
            approval_id=message.approval_id,
        )
        await _keep_files(house, number, message.attachments, uploaded=False)


async def _keep_files(house: House, entry: int, attachments: Iterable[Attachment], uploaded: bool) -> None:
    for attachment in attachments:
        await house.db.insert("web_files", id=new_id(), entry=entry, uploaded=uploaded, **vars(attachment))


async def history(house: House, person_id: int, before: int | None) -> History:
    rows = await house.db.all(
        """SELECT number, entry.id, entry.at, why, ifnull(text, '') AS said, ifnull(reply, notice) AS reply,
                  (SELECT id FROM approvals WHERE id = approval_id AND expires > ?1) AS approval_id
           FROM web_entries AS entry LEFT JOIN exchanges ON exchanges.id = exchange_id
           WHERE person_id = ?2 AND (?3 IS NULL OR number < ?3) ORDER BY number DESC LIMIT ?4""",
        *(house.now(), person_id, before, PAGE_SIZE + 1),
    )
    entries = [await _stored_entry(house, row) for row in reversed(rows[:PAGE_SIZE])]
    return History(entries=entries, earlier=rows[PAGE_SIZE - 1]["number"] if len(rows) > PAGE_SIZE else None)


async def _stored_entry(house: House, row: Row) -> Entry:
    files = await house.db.all(
        "SELECT uploaded, name, media_type, '/api/files/' || id AS url FROM web_files WHERE entry = ?", row["number"]
    )
    undoable = await house.db.all(
        """SELECT id FROM receipts WHERE message_id = ? AND changed AND NOT spent AND at > ?
           AND receipt ->> 'undo' NOTNULL ORDER BY id DESC""",
        *(row["id"], house.now() - UNDO_WINDOW),
    )
    return Entry(
        id=row["id"],
        at=datetime.fromtimestamp(row["at"], UTC),
        said=row["said"],
        pictures=[File(**file) for file in files if file["uploaded"]],
        reply=row["reply"],
        html=to_html(row["reply"]),
        files=[File(**file) for file in files if not file["uploaded"]],
        why=Why.model_validate_json(row["why"]) if row["why"] else None,
        undo=[receipt["id"] for receipt in undoable],
        approval_id=row["approval_id"],
    )


async def kept_file(house: House, person_id: int, file_id: str) -> Attachment | None:
    row = await house.db.one(
        """SELECT name, media_type, data FROM web_files JOIN web_entries ON number = entry
           WHERE web_files.id = ? AND person_id = ?""",
        *(file_id, person_id),
    )
    return Attachment(**row) if row else None


async def erase(house: House, _person_id: int, texts: list[str]) -> None:
    """From anyone's page, since a shared memory may stand among another person's reasons."""
    rows = await house.db.all(
        """SELECT number, coalesce(notice, (SELECT group_concat(atom, ' ') FROM json_tree(why) WHERE type = 'text'), '')
           AS content FROM web_entries"""
    )
    for row in await repeating(rows, texts):
        await house.db.execute("DELETE FROM web_entries WHERE number = ?", row["number"])


async def export_notices(house: House, person: Person) -> list[dict[str, Any]]:
    return await house.db.all(
        "SELECT datetime(at, 'unixepoch') || 'Z' AS at, notice FROM web_entries WHERE person_id = ? AND notice NOTNULL",
        person.id,
    )


async def expire(house: House) -> None:
    oldest = house.now() - timedelta(house.config[TurnSettings].keep_days)
    await house.db.execute("DELETE FROM web_entries WHERE at < ?", oldest)
