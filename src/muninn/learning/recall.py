"""Procedures and constraints are memories. They come back as notes when a like request reaches the model."""

import re

from muninn.errors import ModelError
from muninn.learning import store
from muninn.learning.base import LONGEST_REQUEST, LearningSettings, capability, trace
from muninn.learning.store import Sort
from muninn.memory.records import Draft, Kind, Memory
from muninn.toolbox import Context
from muninn.tools.memory import memories

ALIKE = 0.7  # the cosine between two requests
CANDIDATES = 6
_REQUEST = re.compile("“(.*?)”")


def lesson(request: str, advice: str) -> str:
    return f"For a request like “{request}”: {advice}"


async def keep_procedure(ctx: Context) -> int | None:
    """Only the tools are kept, since a small model would copy the arguments into another task."""
    request = " ".join(ctx.message.text.split())
    if len(request) > LONGEST_REQUEST or not ctx.house.config[LearningSettings].procedures:
        return None
    tools = ", then ".join(step.call.tool for step in ctx.steps)
    skill = await store.reinforce(ctx, Sort.PROCEDURE, request, tools)
    if skill.archived:
        return None
    if skill.memory_id:
        await ctx.house.part(memories).set_shared(skill.owner_id, skill.memory_id, bool(skill.shared))
    else:
        text = lesson(request, f"the agent did it with {tools}.")
        draft = Draft(skill.owner_id, text, ctx.now, bool(skill.shared), Kind.SKILL, "learned")
        memory_id = await ctx.house.part(memories).add(draft)
        await ctx.db.execute("UPDATE skills SET memory_id = ? WHERE id = ?", memory_id, skill.id)
    return skill.id


@capability.notes
async def lessons(ctx: Context) -> list[str]:
    notes = [memory.text for memory in await _about_like_requests(ctx, Kind.CONSTRAINT)][:2]
    for memory in await _about_like_requests(ctx, Kind.SKILL) if ctx.house.config[LearningSettings].procedures else []:
        if own := await store.visible(ctx, "memory_id = ?", memory.id):
            trace(ctx).used.add(own[0].id)
            return [*notes, memory.text]
    return notes


async def _about_like_requests(ctx: Context, kind: Kind) -> list[Memory]:
    """Nearest first. Requests are compared with requests, since the advice around them reads much the same."""
    kept, text = ctx.house.part(memories), ctx.message.text[:LONGEST_REQUEST]
    if not await kept.read(ctx.audience, lambda view: view.count(1), [kind]):
        return []
    try:
        found = [memory for memory, _ in await kept.similar(ctx.audience, text, CANDIDATES, [kind])]
    except ModelError:  # an embedding server is down, and the turn can do without
        return []
    vectors = await ctx.house.embedder.embed([text, *(_REQUEST.findall(memory.text)[0] for memory in found)])
    ranked = sorted(zip(vectors[1:] @ vectors[0], found, strict=True), key=lambda pair: -pair[0])
    return [memory for cosine, memory in ranked if cosine >= ALIKE]
