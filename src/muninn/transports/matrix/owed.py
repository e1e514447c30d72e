"""A reply's files and its question, kept from the end of its turn until it is sent.

After a crash, the core gives a turn's reply again as words alone."""

from dataclasses import replace

from pydantic import BaseModel, ConfigDict

from muninn.messages import Attachment, Reply
from muninn.store.database import Database
from muninn.toolbox import Context
from muninn.transports.matrix.account import MATRIX, feature


class _Extras(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", from_attributes=True)
    attachments: list[Attachment]
    approval_id: int | None
    awaits_answer: bool


def _has_extras(reply: Reply) -> bool:
    return bool(reply.attachments or reply.awaits_answer)


@feature.after_turn
async def keep(ctx: Context, reply: Reply) -> None:
    message = ctx.message
    if message.address.transport == MATRIX and _has_extras(reply) and not (message.unattended or ctx.off_record):
        await ctx.db.execute(
            "INSERT INTO matrix_owed SELECT id, message_id, ? FROM exchanges WHERE message_id = ?",
            *(_Extras.model_validate(reply).model_dump_json(), message.id),
        )


async def completed(db: Database, event: str, reply: Reply) -> Reply:
    row = None if _has_extras(reply) else await db.one("SELECT extras FROM matrix_owed WHERE event = ?", event)
    return replace(reply, **dict(_Extras.model_validate_json(row["extras"]))) if row else reply


async def settle(db: Database, event: str, reply: Reply) -> None:
    if _has_extras(reply):
        await db.execute("DELETE FROM matrix_owed WHERE event = ?", event)
