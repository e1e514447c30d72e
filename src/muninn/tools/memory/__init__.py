"""Remembering, recalling and forgetting facts."""

import re
from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.memory.records import MIGRATIONS, Draft, Memory
from muninn.memory.store import Memories
from muninn.toolbox import Ask, Call, Capability, Context, Effect, House, Preview, Receipt, Risk, Role
from muninn.words import join, key_words, mentions

RELEVANT = 0.45
_FOR_FAMILY = re.compile(r"(?i),? ?\bfor (?:the (?:whole )?family|everyone|all of us)\b[,:]? ?")

capability = Capability(
    "memory",
    "memory",
    role=Role.CHILD,
    emoji="🧠",
    migrations=MIGRATIONS,
    declines=["remember when it snowed all week?"],
)


def memories(house: House) -> Memories:
    return Memories(house.db, house.embedder)


async def _relevant(ctx: Context, query: str, loosely: bool = False) -> list[Memory]:
    scored = await ctx.house.part(memories).similar(ctx.audience, query)
    found = [memory for memory, _ in scored]
    named = [memory for memory in found if mentions(memory.text, query)]
    if loosely and not named:
        named = [m for m in found[:1] if any(mentions(m.text, word) for word in key_words(query))]
    return named or [m for m, cosine in scored if cosine >= max(RELEVANT, scored[0][1] - 0.1)][:3]


@capability.action(
    Effect.LOCAL,
    cues=r"remem|rember|note\b|keep in mind|bear in mind|(?:not|n'?t) forget|fyi|so you know|for the record|future reference|memori[sz]e|save|store|should know|hold on to",
    quoted=("fact",),
    worked={
        "for future reference the boiler code is 4471": {"fact": "the boiler code is 4471"},
        "Ida takes size 3 shoes now, keep that in mind": {"fact": "Ida takes size 3 shoes now"},
    },
)
async def remember(ctx: Context, fact: Annotated[str, Field(min_length=1, max_length=4000)]) -> Receipt:
    """Keep a fact."""
    if re.fullmatch(r"(?i)(?:.* remember )?(?:something|this|a thing)", fact):
        raise Ask("What shall I remember?", "fact")
    shared = ctx.message.shared or bool(_FOR_FAMILY.search(ctx.message.text))
    fact = _FOR_FAMILY.sub(" ", fact).strip().removeprefix("that ")
    if any(known.text.casefold() == fact.casefold() for known in await _relevant(ctx, fact)):
        return Receipt("I already know that.")
    memory_id = await ctx.house.part(memories).add(
        Draft(ctx.person_id, fact, ctx.now, shared, speaker=ctx.person.name, lasting=True)
    )
    await ctx.house.jobs.add("memory.reconcile", {"id": memory_id}, person_id=ctx.person_id)
    text = f'I will remember: "{fact}" ({"shared with the family" if shared else "private to you"}).'
    return Receipt(text, changed=True, undo=Call("memory_retract", {"memory_id": memory_id}), subject={"id": memory_id})


@capability.action(
    Effect.READ,
    cues=r"what|where|when|who|which|how|do you|did i|remind me",
    worked={"where did i say the passports were": {"query": "passports"}},
    says=[
        r"tell me (?:what|everything|all) you (?:know|remember) about (?P<query>.+)",
        r"what (?:do you (?:know|remember)|did i (?:tell you|say)) about (?P<query>.+)",
        r"what (?:do you|(?:have|did) i (?:ask|asked|tell|told) you to) remember",
    ],
)
async def lookup(ctx: Context, query: str = "me") -> Receipt:
    """Recall what you were told."""
    found = await (
        ctx.house.part(memories).search(ctx.audience, query) if query.lower() == "me" else _relevant(ctx, query)
    )
    return Receipt(f"I was told: {_quoted(found)}." if found else "I don't know. Nobody has told me that.")


def _quoted(found: list[Memory]) -> str:
    return join([f'"{memory.text}"' for memory in found])


async def _forgettable(ctx: Context, what: str) -> list[Memory]:
    if found := [memory for memory in await _relevant(ctx, what, loosely=True) if memory.owner_id == ctx.person.id]:
        return found
    raise MuninnError("I have no memory of yours about that.")


@capability.action(
    Effect.LOCAL,
    cues=r"forget|erase|delete|wipe|remove|stop remembering",
    quoted=("what",),
    worked={"we sold the van so you can forget its plate": {"what": "van plate"}},
    says=[
        r"forget (?:that |about |what i (?:said|told you) about |everything about )?(?!it$|that$|about it$)(?P<what>(?:(?!\b(?:list|reminder|timer|alarm)\b).)+)"
    ],
)
async def forget(ctx: Context, what: str) -> Receipt:
    """Erase a fact for good."""
    found = await _forgettable(ctx, what)
    for memory in found:
        await ctx.house.part(memories).erase(ctx.person_id, [memory.id])
    for feature in ctx.house.toolbox.features.values():
        for erase in feature.on_forget:
            await erase(ctx.house, ctx.person_id, [memory.text for memory in found])
    return Receipt("Forgotten.", changed=True)


@forget.preview
async def _what_would_go(ctx: Context, what: str) -> Preview:
    return Preview(f"Forget {_quoted(await _forgettable(ctx, what))} for good?", Risk.SERIOUS)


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


@capability.reflex(
    r"(?:(?:remember|make a note|note|keep in mind|bear in mind|for future reference|for the record|fyi|so you know)(?: down| this)?(?: that|:|,)?|(?:don'?t|do not) forget that) "
    r"(?!(?:to|when|how|what|where|who|me|if)\b)(?P<fact>\S+ .+|something)"
)
async def _remember(ctx: Context, match: re.Match[str]) -> Call | None:
    return (
        None
        if ctx.message.text.endswith("?") and ctx.message.text.lower().startswith("remember")
        else Call("memory_remember", match.groupdict())
    )


@capability.reflex(
    r"share (?:that|it)(?: with (?:the family|everyone))?", r"(?:keep|make) (?:that|it) (?P<private>private)"
)
async def _share(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("memory_remember", "memory_share")
    if not last or "id" not in last.receipt.subject:
        return None
    return Call("memory_share", {"memory_id": last.receipt.subject["id"], "shared": not match.groupdict()})


@capability.reflex(
    r"(?:(?:do you (?:remember|know)|remind me) )?(?:what|where|when|who|which)(?:'?s| is| are| was)? (?P<query>.+?)(?: again)?"
)
async def _answered_by_a_fact(ctx: Context, match: re.Match[str]) -> Call | None:
    """A question whose every key word is in one stored fact."""
    query = match["query"]
    specific = len(key_words(query)) > 1 or re.match(r"(?i)(?:my|our) \w", query)
    if not specific or not any(mentions(memory.text, query) for memory in await _relevant(ctx, query)):
        return None
    return Call("memory_lookup", {"query": query})


@capability.notes
async def recalled(ctx: Context) -> list[str]:
    found = await _relevant(ctx, ctx.message.text) if key_words(ctx.message.text) else []
    return [f"You were told: {memory.text}" for memory in found[:3]]
