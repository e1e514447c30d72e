"""Keeping a fact, and choosing who may hear it."""

import re
from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.memory.records import Draft, Kind
from muninn.toolbox import Ask, Call, Context, Effect, Receipt
from muninn.tools.memory.base import capability, memories
from muninn.tools.memory.correcting import correction
from muninn.words import tokens

_FOR_FAMILY = re.compile(
    r"(?i)^for (?:the (?:whole )?family|everyone|all of us)\b[,:]? ?|, for (?:the (?:whole )?family|everyone|all of us)\W*$"
)
_OFFERED = re.compile(
    r"(?i)(?:^|, |\b(?:remember|note|keep in mind)(?: this| that| down)?,? )for (?:the (?:whole )?family|everyone|all of us)\b"
)


@capability.action(
    Effect.LOCAL,
    cues=r"remem|rember|note\b|keep in mind|bear in mind|(?:not|n'?t) forget|fyi|so you know|for the record|future reference|memori[sz]e|save|store|update|correct|should know|hold on to|in case i (?:ask|forget)|(?:jot|write) (?:\w+ )?down",
    quoted=("fact",),
    worked={
        "for future reference the boiler code is 4471": {"fact": "the boiler code is 4471"},
        "Ida takes size 3 shoes now, keep that in mind": {"fact": "Ida takes size 3 shoes now"},
    },
)
async def remember(ctx: Context, fact: Annotated[str, Field(min_length=1, max_length=4000)]) -> Receipt:
    """Keep a fact."""
    # "A surprise for the family" is no wish to share, so the words count only where they stand apart from the fact.
    shared = ctx.message.shared or bool(_OFFERED.search(ctx.message.text))
    fact = _FOR_FAMILY.sub("", fact).strip().removeprefix("that ")
    if re.fullmatch(r"(?i)(?:.* remember )?(?:something|this|a thing)|", fact):
        raise Ask("What shall I remember?", "fact")
    outdated, fact = await correction(ctx, fact) or (None, fact)
    if await _is_known(ctx, fact, shared):
        return Receipt("I already know that.")
    draft = Draft(ctx.person_id, fact, ctx.now, shared, speaker=ctx.person.name, lasting=True)
    memory_id = await ctx.house.part(memories).add(draft)
    if outdated:
        await ctx.house.part(memories).supersede(outdated.id, memory_id)
    await ctx.house.jobs.add("memory.reconcile", {"id": memory_id}, person_id=ctx.person_id)
    text = f'I will remember: "{fact}" ({"shared with the family" if shared else "private to you"}).'
    return Receipt(text, changed=True, undo=Call("memory_retract", {"memory_id": memory_id}), subject={"id": memory_id})


async def _is_known(ctx: Context, fact: str, shared: bool) -> bool:
    """Only the latest fact counts: saying an earlier one again may be a correction of what came since."""
    latest = await ctx.house.part(memories).read(ctx.audience, lambda view: view.newest(1), [Kind.FACT])
    return any(
        m.owner_id == ctx.person.id and m.lasting and m.shared >= shared and tokens(m.text) == tokens(fact) != []
        for m in latest
    )


@capability.action(Effect.LOCAL, hidden=True)
async def retract(ctx: Context, memory_id: int) -> Receipt:
    """Drop a fact that was just stored."""
    erased = await ctx.house.part(memories).retract(ctx.person_id, memory_id)
    return Receipt("I have dropped that." if erased else "That is already gone.", changed=erased)


@capability.action(Effect.LOCAL, hidden=True)
async def share(ctx: Context, memory_id: int, shared: bool) -> Receipt:
    """Change who may hear a fact."""
    if not await ctx.house.part(memories).set_shared(ctx.person_id, memory_id, shared):
        raise MuninnError("That memory is no longer there.")
    undo = Call("memory_share", {"memory_id": memory_id, "shared": not shared})
    text = "That is now shared with the family." if shared else "That is now private to you."
    return Receipt(text, changed=True, undo=undo, subject={"id": memory_id})
