"""Choosing the cheapest lane that can be trusted with a message."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from muninn.config import TurnSettings
from muninn.conversation import clauses, commands, direct, history, parents, pending, reflex, undo, wording
from muninn.conversation.evidence import SHORT_WORDS, Support, second_opinion
from muninn.conversation.history import Conversation
from muninn.conversation.router import Route, Router
from muninn.conversation.spelling import Speller
from muninn.conversation.talk import talk
from muninn.toolbox import Call, Capability, Content, Context
from muninn.toolbox.gate import run_call
from muninn.toolbox.policy import permissions, refuse

LANES = ("reflex", "direct", "conversation")


@contextmanager
def stage(ctx: Context, name: str) -> Iterator[None]:
    started = perf_counter()
    try:
        yield
    finally:
        ctx.stages_ms[name] = round(ctx.stages_ms.get(name, 0) + (perf_counter() - started) * 1000, 1)


def lane_taken(ctx: Context) -> str:
    return next((lane for lane in reversed(LANES) if lane in ctx.stages_ms), "reflex")


async def respond(ctx: Context, conversation: Conversation) -> str:
    """Act on the message. Returns what there is to say beyond the receipts."""
    words = await _through_lanes(ctx, conversation)
    return f"{words} {parents.OFFER}".strip() if await parents.can_be_asked(ctx) else words


async def _through_lanes(ctx: Context, conversation: Conversation) -> str:
    with stage(ctx, "reflex"):
        if (words := await _without_routing(ctx, conversation)) is not None:
            return words
    message = ctx.message
    if not ctx.house.config[TurnSettings].lanes or message.quoted:
        return await _converse(ctx, conversation, message.text)
    said, left_over = [], []
    with stage(ctx, "reflex"):
        ctx.requests = requests = await clauses.requests_in(ctx, message.text)
    for request in requests:
        if (words := await _quickly(ctx, request)) is None:
            left_over.append(request)
        else:
            said.append(words)
    if left_over:
        text = message.text if left_over == requests else " and ".join(left_over)
        said.append(await _converse(ctx, conversation, text))
    return " ".join(filter(None, said))


async def explain(ctx: Context) -> tuple[str, list[str]]:
    """The lane that a message would start in, and the capabilities, best first. Does nothing."""
    text = wording.bare(ctx.message.text)
    route, actions = await ctx.house.part(Router).route(text), ctx.house.toolbox.actions
    calls = await _read_by_code(ctx, text)
    ranking = list(dict.fromkeys([*(actions[c.tool].capability for c in calls if c.tool in actions), *route.chances]))
    if not ctx.house.config[TurnSettings].lanes:
        return "conversation", ranking
    if calls or text.startswith("!") or await _unavailable(ctx, route, text):
        return "reflex", ranking
    return "direct" if await direct.forms(ctx, text, route) else "conversation", ranking


async def _without_routing(ctx: Context, conversation: Conversation) -> str | None:
    """Hooks, `!` commands, undo, and answers to Muninn's own questions. These work with the lanes off too."""
    for feature in ctx.house.toolbox.features.values():
        for hook in feature.before_turn:
            if (words := await hook(ctx)) is not None:
                return words
    text = wording.bare(ctx.message.text)
    if re.match(r"![a-z]", ctx.message.text.lstrip(), re.IGNORECASE):
        return await commands.dispatch(ctx)
    if (words := await pending.answer_yes_or_no(ctx, conversation)) is not None:
        return words
    if undo.is_asked_for(ctx, text):
        return await undo.undo(ctx)
    if (call := pending.completed_call(ctx, conversation)) and (
        conversation.pending["ask"]["expects"] == "time" or not await reflex.match(ctx, text)
    ):
        if conversation.pending["tainted"]:
            ctx.seen.add(Content.OUTSIDE)
        return await _run(ctx, [call])
    return None


async def _quickly(ctx: Context, text: str) -> str | None:
    """One request through the reflex or the direct lane. None if neither can take it."""
    with stage(ctx, "reflex"):
        calls = await _read_by_code(ctx, text)
        if calls and (level := await second_opinion(ctx, text, calls)):
            return await _run(ctx, calls, doubted=level is Support.DOUBTFUL)
        if wording.is_yes(ctx.message.text) and not await history.ended_with_a_question(ctx):
            return "All right. Nothing is waiting for an answer."  # a model would make up what was agreed to
    with stage(ctx, "route"):
        route = await ctx.house.part(Router).route(text)
        if ctx.last_capability and (wording.refers_back(text) or len(text.split()) <= SHORT_WORDS):
            route = route.leaning_to(ctx.last_capability)
    if excuse := await _unavailable(ctx, route, text):
        return excuse
    if not (forms := await direct.forms(ctx, text, route)):
        return None
    with stage(ctx, "direct"):
        step = await direct.first_that_answers(ctx, forms, text)
    return "" if step and not step.receipt.material else None  # material needs a model to answer from


async def _read_by_code(ctx: Context, text: str) -> list[Call]:
    """As typed, then with slips mended, then without the chatter around it."""
    if calls := await reflex.match(ctx, text):
        return calls
    if len(text) > reflex.LONGEST_CHARACTERS:
        return []
    mended = await asyncio.to_thread(lambda: ctx.house.part(Speller).mended(text))
    calls = await reflex.match(ctx, mended) if mended != text else []
    return calls or await clauses.reflex_amid_chatter(ctx, mended)


async def _unavailable(ctx: Context, route: Route, text: str) -> str | None:
    """The honest answer to a clear request for something that is forbidden or not set up."""
    capability: Capability = ctx.house.toolbox.capabilities[route.best]
    if not route.sure or route.best == "chat" or wording.stance(text) is wording.Stance.REMARK:
        return None
    if capability.actions and not (await permissions(ctx)).offered(capability):
        return refuse(ctx, capability)
    return None if capability.is_set_up(ctx.house.config) else capability.not_set_up


async def _run(ctx: Context, calls: list[Call], doubted: bool = False) -> str:
    for call in calls:
        await run_call(ctx, call, doubted=doubted)
    return ""


async def _converse(ctx: Context, conversation: Conversation, text: str) -> str:
    with stage(ctx, "conversation"):
        return await talk(ctx, conversation, text)
