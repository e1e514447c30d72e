"""Conversations and their exchanges. Each belongs to one speaker and one audience, and so never leaks across."""

import json
from dataclasses import astuple, dataclass
from datetime import timedelta
from typing import Any

from muninn.conversation import wording
from muninn.messages import Reply
from muninn.store.database import Row
from muninn.toolbox import Context, ledger

MIGRATIONS = [
    """CREATE TABLE conversations (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        key TEXT NOT NULL,
        person_id INTEGER REFERENCES people ON DELETE CASCADE,
        shared INTEGER NOT NULL,
        active REAL NOT NULL,
        summary TEXT NOT NULL DEFAULT '',
        summarised_to INTEGER NOT NULL DEFAULT 0,
        last_message_id TEXT NOT NULL DEFAULT '',
        pending TEXT NOT NULL DEFAULT '{}'  -- the question or approval that the last reply asked
    );
    CREATE INDEX conversations_by_key ON conversations (key);
    CREATE TABLE exchanges (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        conversation_id INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
        message_id TEXT NOT NULL,
        at REAL NOT NULL,
        text TEXT NOT NULL,
        reply TEXT NOT NULL,
        lane TEXT NOT NULL,
        outside INTEGER NOT NULL,
        prompt TEXT  -- the message exactly as the model read it, so that later prompts share its prefix
    );
    CREATE INDEX exchanges_by_conversation ON exchanges (conversation_id);
    CREATE INDEX exchanges_by_message ON exchanges (message_id)"""
]
IDLE_ENDS_CONVERSATION = timedelta(hours=3)
IDLE_ENDS_STRANGERS = timedelta(minutes=15)
FOLLOW_UP_WINDOW = timedelta(minutes=15)


@dataclass
class Conversation:
    id: int
    active: float
    summary: str
    summarised_to: int
    pending: dict[str, Any]
    prompt: str | None = None
    """Set by the conversation lane: this turn's message as the model read it."""


async def resume(ctx: Context) -> Conversation:
    """The speaker's running conversation in this place, or a new one."""
    message, now = ctx.message, ctx.now.timestamp()
    key = _key(ctx)
    row = await ctx.journal.one("SELECT * FROM conversations WHERE key = ? ORDER BY id DESC LIMIT 1", key)
    limit = IDLE_ENDS_STRANGERS if ctx.person.id is None else IDLE_ENDS_CONVERSATION
    if row is None or message.fresh or abs(now - row["active"]) > limit.total_seconds() or await _diverged(ctx, row):
        return await _begin(ctx)
    ctx.conversation_id, pending = row["id"], json.loads(row["pending"])
    if now - row["active"] > FOLLOW_UP_WINDOW.total_seconds():
        pending.pop("ask", None)
    elif steps := await ledger.steps_of_message(ctx, row["last_message_id"]):
        ctx.previous = steps[-1]
    return Conversation(row["id"], row["active"], row["summary"], row["summarised_to"], pending)


def _key(ctx: Context) -> str:
    message = ctx.message
    stranger = astuple(message.sender) if ctx.person.id is None and message.sender else ()
    return json.dumps([*astuple(message.address), ctx.person.id, message.shared, *stranger])


async def _diverged(ctx: Context, conversation: Row) -> bool:
    """Whether the client's own history ends elsewhere than ours, as after an edit."""
    return bool(ctx.message.earlier) and ctx.message.earlier[-1][0] != await last_said(ctx, conversation["id"])


async def _begin(ctx: Context) -> Conversation:
    """A client's own history is taken over. Nobody knows what its replies quote, so they are outside content."""
    ctx.conversation_id = await ctx.journal.insert(
        "conversations", key=_key(ctx), person_id=ctx.person.id, shared=ctx.message.shared, active=ctx.now
    )
    for text, reply in ctx.message.earlier:
        await ctx.journal.insert(
            "exchanges",
            conversation_id=ctx.conversation_id,
            message_id="",
            at=ctx.now,
            text=text,
            reply=reply,
            lane="client",
            outside=True,
            prompt=text,
        )
    return Conversation(ctx.conversation_id, 0, "", 0, {})


async def last_said(ctx: Context, conversation_id: int) -> str | None:
    query = "SELECT text FROM exchanges WHERE conversation_id = ? ORDER BY id DESC LIMIT 1"
    row = await ctx.journal.one(query, conversation_id)
    return row["text"] if row else None


async def ended_with_a_question(ctx: Context) -> bool:
    query = "SELECT reply FROM exchanges WHERE conversation_id = ? ORDER BY id DESC LIMIT 1"
    row = await ctx.journal.one(query, ctx.conversation_id)
    return row is not None and "?" in row["reply"][-200:]


async def earlier_answer(ctx: Context) -> Row | None:
    return await ctx.journal.one(
        """SELECT reply, lane FROM exchanges JOIN conversations ON conversations.id = conversation_id
           WHERE message_id = ? AND (person_id = ? OR key = ?)""",
        *(ctx.message.id, ctx.person.id, _key(ctx)),
    )


async def record(ctx: Context, conversation: Conversation, reply: Reply, pending: dict[str, Any]) -> None:
    await ctx.journal.insert(
        "exchanges",
        conversation_id=conversation.id,
        message_id=ctx.message.id,
        at=ctx.now,
        text=ctx.message.text,
        reply=reply.text,
        lane=reply.lane,
        outside=ctx.tainted or any(step.receipt.outside for step in ctx.steps),
        prompt=conversation.prompt,
    )
    # After a "thanks", "it" still means what it did before.
    is_courtesy = ctx.previous and not ctx.steps and wording.is_thanks(ctx.message.text)
    await ctx.journal.execute(
        "UPDATE conversations SET active = ?, last_message_id = ifnull(?, last_message_id), pending = ? WHERE id = ?",
        *(ctx.now, None if is_courtesy else ctx.message.id, json.dumps(pending), conversation.id),
    )
