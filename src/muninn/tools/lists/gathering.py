""" "Put the ingredients on the list", just after a recipe was shown. The model has no tools here, and a yes follows."""

from pydantic import BaseModel

from muninn.models.chat import Message, Request
from muninn.toolbox import Call, Content, Context, Effect, Receipt
from muninn.toolbox.gate import run_call
from muninn.tools.lists.actions import Name, add, capability
from muninn.words import mentions

SOURCES = ("files_read", "files_ask", "files_search", "email_read", "memory_lookup")
MOST_CHARACTERS = 3000
_PREFIX = [
    Message("system", "List the things to buy or bring that the text names. Copy their names, without amounts."),
    Message("user", "soup.txt:\nFry 2 leeks in 30 g of butter, then add a litre of stock."),
    Message("assistant", '{"things":["leeks","butter","stock"]}'),
]


class _Things(BaseModel):
    things: list[str]


@capability.action(Effect.READ, hidden=True, timeout=120)
async def gather(ctx: Context, name: Name) -> Receipt:
    """Offer the things in what was just shown for a list."""
    shown = ctx.just_did(*SOURCES)
    text = shown.receipt.text[:MOST_CHARACTERS] if shown else ""
    ctx.seen.add(Content.OUTSIDE)
    request = Request([*_PREFIX, Message("user", text)], max_tokens=200, fixed=len(_PREFIX))
    found = await ctx.house.models.fill(_Things, request)
    items = [thing for thing in dict.fromkeys(found.things if found else ()) if thing and mentions(text, thing)]
    await run_call(ctx, Call(add.tool, {"items": items or None, "name": name}))
    return Receipt("")
