"""Finding the picture that an edit starts from."""

import re
from dataclasses import replace
from datetime import timedelta

from muninn.errors import MuninnError
from muninn.messages import Attachment
from muninn.net.addresses import WEB_ADDRESS, with_scheme
from muninn.toolbox import Call, Context, House
from muninn.toolbox.gate import run_call
from muninn.tools.imagine.pictures import is_picture
from muninn.tools.web_search.web import proxy_of

MIGRATIONS = [
    """CREATE TABLE recent_pictures (  -- what "it" means in each conversation
        conversation_id INTEGER PRIMARY KEY,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        at REAL NOT NULL,
        media_type TEXT NOT NULL,
        data BLOB NOT NULL
    )"""
]
KEPT_FOR = timedelta(hours=1)


async def remember(house: House, conversation_id: int, person_id: int | None, picture: Attachment) -> None:
    if person_id is not None:
        await house.db.execute(
            "REPLACE INTO recent_pictures VALUES (?, ?, ?, ?, ?)",
            *(conversation_id, person_id, house.now(), picture.media_type, picture.data),
        )


async def recent(ctx: Context) -> Attachment | None:
    row = await ctx.db.one(
        "SELECT media_type, data FROM recent_pictures WHERE conversation_id = ? AND person_id = ? AND at > ?",
        *(ctx.conversation_id, ctx.person.id, ctx.house.now() - KEPT_FOR),
    )
    return Attachment("the last picture", **row) if row else None


async def find(ctx: Context, source: str) -> Attachment:
    """A web address, a camera, or else the picture that was sent or drawn last."""
    if address := re.search(WEB_ADDRESS, source):
        page = await ctx.house.web.fetch(with_scheme(address[0]), proxy=proxy_of(ctx.house.config))
        return Attachment(address[0], page.media_type, page.body)
    if source and not re.fullmatch(
        r"(?i)(?:(?:this|that|the|my|last|attached|it|photo|picture|image|one)\b ?)+", source
    ):
        return await _from_camera(ctx, source)
    if picture := next(filter(is_picture, ctx.message.attachments), None) or await recent(ctx):
        return picture
    raise MuninnError("I have no picture to start from. Send one, or give me its web address or a camera's name.")


async def _from_camera(ctx: Context, name: str) -> Attachment:
    """Through the gate, so that whoever may not look through a camera cannot have it painted either."""
    step = await run_call(ctx, Call("camera", {"name": name}))
    ctx.steps.remove(step)  # the snapshot is only the raw material
    if step.ask:
        raise replace(step.ask, argument="source")
    if not step.receipt.attachments:
        raise MuninnError(step.receipt.text)
    return step.receipt.attachments[0]
