"""The stored receipts: what was tried, what came of it, and how to undo it."""

from dataclasses import replace

from pydantic import TypeAdapter

from muninn.models.chat import Call
from muninn.store.database import Row
from muninn.toolbox.context import Context, Step
from muninn.toolbox.receipt import Receipt

MIGRATIONS = [
    """CREATE TABLE receipts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        conversation_id INTEGER NOT NULL,
        message_id TEXT NOT NULL,
        person_id INTEGER REFERENCES people ON DELETE CASCADE,
        shared INTEGER NOT NULL,
        at REAL NOT NULL,
        call TEXT NOT NULL,
        receipt TEXT NOT NULL,
        changed INTEGER NOT NULL,
        spent INTEGER NOT NULL DEFAULT 0  -- it was undone, or is itself an undo
    );
    CREATE INDEX receipts_by_message ON receipts (message_id);
    CREATE INDEX receipts_by_person ON receipts (person_id, at)"""
]
CALL = TypeAdapter(Call)
_RECEIPT = TypeAdapter(Receipt)


def _stored(receipt: Receipt) -> str:
    return _RECEIPT.dump_json(replace(receipt, material="", attachments=())).decode()


def step_of(row: Row) -> Step:
    return Step(CALL.validate_json(row["call"]), _RECEIPT.validate_json(row["receipt"]), row["id"])


async def record(ctx: Context, call: Call, receipt: Receipt) -> int:
    return await ctx.journal.insert(
        "receipts",
        conversation_id=ctx.conversation_id,
        message_id=ctx.message.id,
        person_id=ctx.person.id,
        shared=ctx.message.shared,
        at=ctx.now,
        call=CALL.dump_json(call).decode(),
        receipt=_stored(receipt),
        changed=receipt.changed,
    )


async def amend(ctx: Context, receipt_id: int, receipt: Receipt) -> None:
    await ctx.journal.execute(
        "UPDATE receipts SET receipt = ?, changed = ? WHERE id = ?", _stored(receipt), receipt.changed, receipt_id
    )


async def steps_of_message(ctx: Context, message_id: str) -> list[Step]:
    rows = await ctx.journal.all(
        "SELECT * FROM receipts WHERE message_id = ? AND person_id IS ? ORDER BY id", message_id, ctx.person.id
    )
    return [step_of(row) for row in rows]
