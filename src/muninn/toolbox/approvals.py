"""Calls that wait for a yes. Each is single use, expires, and is bound to a person and the exact call."""

from dataclasses import dataclass, replace
from datetime import timedelta

from pydantic import TypeAdapter

from muninn.config import TurnSettings
from muninn.household.people import Person
from muninn.messages import IncomingMessage, OutgoingMessage, new_id
from muninn.models.chat import Call
from muninn.store.database import Database
from muninn.toolbox.action import Preview, Risk
from muninn.toolbox.context import Context
from muninn.toolbox.ledger import CALL

MIGRATIONS = [
    """CREATE TABLE approvals (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        person_id INTEGER REFERENCES people ON DELETE CASCADE,
        conversation_id INTEGER,  -- NULL when the question was sent through the outbox
        call TEXT NOT NULL,
        question TEXT NOT NULL,
        risk INTEGER NOT NULL,
        asked REAL NOT NULL,
        expires REAL NOT NULL,
        child_id INTEGER REFERENCES people ON DELETE CASCADE,
        plea TEXT  -- the child's message, when this asks a parent on a child's behalf
    )"""
]
UNATTENDED_LIFETIME = timedelta(hours=12)
PLEA_LIFETIME = timedelta(hours=1)
_MESSAGE = TypeAdapter(IncomingMessage)


@dataclass(frozen=True)
class Approval:
    id: int
    call: Call
    preview: Preview
    expired: bool
    plea: IncomingMessage | None


def can_approve_here(ctx: Context, risk: Risk) -> bool:
    message = ctx.message
    own_channel = ctx.person.id is not None and message.signed_in and not message.spoken
    return not message.unattended and (risk < Risk.SERIOUS or own_channel)


async def request(ctx: Context, call: Call, preview: Preview) -> tuple[int | None, str]:
    """Store the call. Returns the approval's id and what to tell the person."""
    if ctx.message.permit:
        approval_id = await ask_parent(ctx, call, preview, replace(ctx.message, id=new_id()))
        return approval_id, "That needs one more yes from a parent, so I have asked."
    if can_approve_here(ctx, preview.risk):
        approval_id = await _store(ctx, call, preview, person_id=ctx.person.id, conversation_id=ctx.conversation_id)
        return approval_id, f"{preview.question} (yes or no)"
    if ctx.person.id is None:
        return None, "That needs a yes from a signed-in member of the household. Ask me from your own device."
    async with ctx.db.transaction():
        approval_id = await _store(ctx, call, preview, person_id=ctx.person.id)
        await _send(ctx, ctx.person.id, approval_id, f"{_where_it_was_asked(ctx.message)}{preview.question}")
    return approval_id, "That needs your approval, so I have sent the question to your own device."


def _where_it_was_asked(message: IncomingMessage) -> str:
    """A recording can pass for a voice, so the person must be able to tell a request that was not theirs."""
    place = f" in the {message.room}" if message.room else ""
    return f"A voice{place}, taken for yours, asked for this. " if message.spoken and message.shared else ""


async def ask_parent(ctx: Context, call: Call, preview: Preview, plea: IncomingMessage) -> int:
    """Ask the parent whom the plea's permit names. Pleas with one id share one answer: the first."""
    assert plea.permit
    parent_id, stored = plea.permit.parent_id, _MESSAGE.dump_json(replace(plea, attachments=(), earlier=())).decode()
    async with ctx.db.transaction():
        approval_id = await _store(ctx, call, preview, person_id=parent_id, child_id=ctx.person.id, plea=stored)
        await _send(ctx, parent_id, approval_id, f"For {ctx.person.name}: {preview.question}")
    return approval_id


async def _store(ctx: Context, call: Call, preview: Preview, **whose: object) -> int:
    now, lifetime = ctx.house.now(), timedelta(minutes=ctx.house.config[TurnSettings].approval_minutes)
    if "plea" in whose:
        lifetime = PLEA_LIFETIME
    elif ctx.message.unattended:
        lifetime = UNATTENDED_LIFETIME
    return await ctx.journal.insert(
        "approvals",
        call=CALL.dump_json(call).decode(),
        question=preview.question,
        risk=int(preview.risk),
        asked=now,
        expires=now + lifetime,
        **whose,
    )


async def _send(ctx: Context, person_id: int, approval_id: int, question: str) -> None:
    text = f"{question} (yes or no, or later: !approve {approval_id})"
    await ctx.house.outbox.send(OutgoingMessage(f"approval:{approval_id}", person_id, text, approval_id=approval_id))


async def find(ctx: Context, approval_id: int) -> Approval | None:
    """One of the speaker's own approvals. A stranger's must be from this conversation."""
    row = await ctx.journal.one(
        "SELECT * FROM approvals WHERE id = ? AND (person_id = ? OR conversation_id = ?)",
        *(approval_id, ctx.person.id, ctx.conversation_id),
    )
    if row is None:
        return None
    preview = Preview(row["question"], Risk(row["risk"]))
    expired = row["expires"] < ctx.house.now().timestamp()
    plea = _MESSAGE.validate_json(row["plea"]) if row["plea"] else None
    return Approval(row["id"], CALL.validate_json(row["call"]), preview, expired, plea)


async def sent_since(ctx: Context, since: float) -> list[int]:
    """The live approvals that reached the speaker through the outbox after that time."""
    rows = await ctx.journal.all(
        "SELECT id FROM approvals WHERE person_id = ? AND conversation_id IS NULL AND asked >= ? AND expires > ?",
        *(ctx.person.id, since, ctx.house.now()),
    )
    return [row["id"] for row in rows]


async def use_up(ctx: Context, approval: Approval) -> bool:
    """False if another answer got there first."""
    plea_id = approval.plea.id if approval.plea else None
    statement = "DELETE FROM approvals WHERE id = ? OR plea ->> 'id' = ? RETURNING id"
    return bool(await ctx.journal.execute(statement, approval.id, plea_id))


async def pleas_waiting(ctx: Context) -> int:
    query = "SELECT DISTINCT plea ->> 'id' FROM approvals WHERE child_id = ? AND expires > ?"
    return len(await ctx.journal.all(query, ctx.person.id, ctx.house.now()))


async def withdraw(db: Database, person: Person) -> None:
    """Drop every question that waits for this person's yes, or was asked for them."""
    await db.execute("DELETE FROM approvals WHERE ? IN (person_id, child_id)", person.id)
