"""A message that waited long on the server may no longer be meant."""

from datetime import timedelta

from muninn.conversation import clauses, reflex, wording
from muninn.messages import IncomingMessage
from muninn.toolbox import Content, Context, Effect, House
from muninn.transports.matrix.account import MATRIX, MatrixSettings, feature

KEEPING_NOTES = ("lists", "memory", "calendar")


def is_late(house: House, message: IncomingMessage) -> bool:
    limit = timedelta(minutes=house.config[MatrixSettings].late_minutes)
    return message.at is not None and not message.unattended and house.now() - message.at > limit


@feature.before_turn
async def hold_if_late(ctx: Context) -> str | None:
    """Old words count as outside content, so the gate asks before any change, whichever lane proposes it."""
    text = ctx.message.text
    if ctx.message.address.transport != MATRIX or not is_late(ctx.house, ctx.message):
        return None
    if wording.is_yes(text) or text.lower().startswith(("!approve", "!bg")):
        return "That reached me late, so I did nothing. If you still mean it, ask me again."
    spoken = any(file.media_type.startswith("audio/") for file in ctx.message.attachments)
    if spoken or not all([await _leaves_the_house_alone(ctx, request) for request in clauses.by_wording(text)]):
        ctx.seen.add(Content.OUTSIDE)
    return None


async def _leaves_the_house_alone(ctx: Context, request: str) -> bool:
    actions = [ctx.house.toolbox.actions.get(call.tool) for call in await reflex.match(ctx, request)]
    return bool(actions) and all(a and (a.effect is Effect.READ or a.capability in KEEPING_NOTES) for a in actions)
