"""Forgetting: show what matches, ask, then erase every copy."""

import re
from collections.abc import Sequence
from dataclasses import replace

from muninn.audience import Audience
from muninn.errors import MuninnError
from muninn.memory import relevance
from muninn.memory.records import Kind, Memory
from muninn.memory.view import View
from muninn.messages import Reply
from muninn.toolbox import Context, Effect, House, Preview, Receipt, Risk
from muninn.tools.memory.base import capability, memories
from muninn.words import count, join, key_words

SHOWN = 8
EVERYTHING = re.compile(r"(?i)me|(?:everything|all|what)(?: you know)?(?: about me)?")
FORGOTTEN = "Forgotten. Nightly backups that still hold it expire within 14 days."


async def matching(house: House, audience: Audience, what: str) -> list[Memory]:
    """The asker's memories that hold every key word. If no fact does, also the one that fits best."""
    store = house.part(memories)
    if EVERYTHING.fullmatch(what):
        found = await store.read(audience, lambda view: view.newest(-1, audience.person_id))
    else:
        found = await store.read(audience, lambda view: view.own_with_all(key_words(what)))
        if key_words(what) and not any(memory.kind is Kind.FACT for memory in found):
            hits = [hit for hit in await store.rank(audience, what) if hit.memory.owner_id == audience.person_id]
            fitting = relevance.relevant(what, hits) or [hit for hit in hits if hit.matched - {"my"} and not found]
            found += [hit.memory for hit in fitting if not found or hit.memory.kind is Kind.FACT][:1]
    if not found:
        place = " that I can speak of here" if audience.shared else ""
        raise MuninnError(f"I have no memory of yours about that{place}.")
    return found


async def _with_echoes(house: House, audience: Audience, found: Sequence[Memory]) -> set[int]:
    """Their ids, and those of the owner's turns and summaries that repeat one of the facts without being its source."""
    store, owner_id, ids = house.part(memories), found[0].owner_id, {memory.id for memory in found}
    facts = [key_words(memory.text) for memory in await store.copies(owner_id, ids) if memory.kind is Kind.FACT]

    def echoes(view: View) -> set[int]:
        return {memory.id for words in facts for memory in view.own_with_all(words) if memory.kind is not Kind.FACT}

    return ids | await store.read(replace(audience, shared=False), echoes)


async def doomed(house: House, audience: Audience, found: Sequence[Memory]) -> list[Memory]:
    """What the person should see before agreeing: the matches, and other facts that came from the same words."""
    store, ids = house.part(memories), {memory.id for memory in found}
    copies = await store.copies(found[0].owner_id, await _with_echoes(house, audience, found))
    others = await store.read(audience, lambda view: view.get({m.id for m in copies} - ids), [Kind.FACT])
    return sorted([*found, *others], key=lambda memory: memory.kind is not Kind.FACT)


async def erase_everywhere(house: House, audience: Audience, found: Sequence[Memory], also: Sequence[str] = ()) -> None:
    """Erases one person's memories, every other record that repeats them or a text in `also`, and their bytes."""
    store, owner_id = house.part(memories), found[0].owner_id
    async with house.db.transaction():
        erased = await store.erase(owner_id, await _with_echoes(house, audience, found))
        await erase_repeats(house, owner_id, list(dict.fromkeys([*(memory.text for memory in erased), *also])))


async def erase_repeats(house: House, person_id: int, texts: list[str]) -> None:
    for feature in house.toolbox.features.values():
        for erase in feature.on_forget:
            await erase(house, person_id, texts)
    await house.part(memories).scrub()


@capability.action(
    Effect.LOCAL,
    cues=r"forget|erase|delete|wipe|remove|stop remembering",
    quoted=("what",),
    worked={"we sold the van so you can forget its plate": {"what": "van plate"}},
    timeout=120,
)
async def forget(ctx: Context, what: str) -> Receipt:
    """Erase a fact for good."""
    await erase_everywhere(ctx.house, ctx.audience, ctx.scratch.pop("memory_forget"), also=[f"forget {what}"])
    return Receipt(FORGOTTEN, changed=True)


@forget.preview
async def _what_would_go(ctx: Context, what: str) -> Preview:
    # The gate previews just before it runs, so exactly what was shown is erased.
    found = ctx.scratch["memory_forget"] = await matching(ctx.house, ctx.audience, what)
    texts = list(dict.fromkeys(f'"{memory.text}"' for memory in await doomed(ctx.house, ctx.audience, found)))
    rest = [count(len(texts) - SHOWN, "other")] if len(texts) > SHOWN else []
    return Preview(f"Forget {join([*texts[:SHOWN], *rest])} for good?", Risk.SERIOUS)


@capability.after_turn
async def _blank_the_receipt(ctx: Context, _reply: Reply) -> None:
    """The receipt of forgetting is written last, and would keep the words that named the memory."""
    for step in ctx.steps:
        if step.call.tool in (forget.tool, "skills_forget") and step.receipt.changed:
            blank = "UPDATE receipts SET call = json_set(call, '$.args.what', '') WHERE id = ?"
            await ctx.db.execute(blank, step.receipt_id)
            await ctx.db.purge_log()
