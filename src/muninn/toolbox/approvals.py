"""Calls that wait for a yes. Each is single use, expires, and is bound to a person and the exact call."""

from dataclasses import dataclass
from datetime import timedelta

from muninn.config import TurnSettings
from muninn.household.people import Person
from muninn.messages import OutgoingMessage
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
        expires REAL NOT NULL
    )"""
]
UNATTENDED_LIFETIME = timedelta(hours=12)


@dataclass(frozen=True)
class Approval:
    id: int
    call: Call
    preview: Preview
    expired: bool


def can_approve_here(ctx: Context, risk: Risk) -> bool:
    message = ctx.message
    return not message.unattended and (risk < Risk.SERIOUS or (message.signed_in and not message.spoken))


async def request(ctx: Context, call: Call, preview: Preview) -> tuple[int | None, str]:
    """Store the call. Returns the approval's id and what to tell the person."""
    here = can_approve_here(ctx, preview.risk)
    if not here and ctx.person.id is None:
        return None, "That needs a yes from a signed-in member of the household. Ask me from your own device."
    now = ctx.house.now()
    lifetime = timedelta(minutes=ctx.house.config[TurnSettings].approval_minutes)
    async with ctx.journal.transaction():
        approval_id = await ctx.journal.insert(
            "approvals",
            person_id=ctx.person.id,
            conversation_id=ctx.conversation_id if here else None,
            call=CALL.dump_json(call).decode(),
            question=preview.question,
            risk=int(preview.risk),
            asked=now,
            expires=now + (UNATTENDED_LIFETIME if ctx.message.unattended else lifetime),
        )
        if here:
            return approval_id, f"{preview.question} (yes or no)"
        text = f"{preview.question} (yes or no, or later: !approve {approval_id})"
        await ctx.house.outbox.send(
            OutgoingMessage(f"approval:{approval_id}", ctx.person.id, text, approval_id=approval_id)
        )
    return approval_id, "That needs your approval, so I have sent the question to your own device."


async def find(ctx: Context, approval_id: int) -> Approval | None:
    """One of the speaker's own approvals. A stranger's must be from this conversation."""
    row = await ctx.journal.one(
        "SELECT * FROM approvals WHERE id = ? AND (person_id = ? OR conversation_id = ?)",
        *(approval_id, ctx.person.id, ctx.conversation_id),
    )
    if row is None:
        return None
    preview = Preview(row["question"], Risk(row["risk"]))
    return Approval(row["id"], CALL.validate_json(row["call"]), preview, row["expires"] < ctx.house.now().timestamp())


async def sent_since(ctx: Context, since: float) -> list[int]:
    """The live approvals that reached the speaker through the outbox after that time."""
    rows = await ctx.journal.all(
        "SELECT id FROM approvals WHERE person_id = ? AND conversation_id IS NULL AND asked >= ? AND expires > ?",
        *(ctx.person.id, since, ctx.house.now()),
    )
    return [row["id"] for row in rows]


async def use_up(ctx: Context, approval: Approval) -> bool:
    """False if another answer got there first."""
    return bool(await ctx.journal.execute("DELETE FROM approvals WHERE id = ? RETURNING id", approval.id))


async def withdraw(db: Database, person: Person) -> None:
    """Drop every question that waits for this person's yes."""
    await db.execute("DELETE FROM approvals WHERE person_id = ?", person.id)
