"""Answering from memory, and giving the model the memories that bear on a message."""

import re
from datetime import datetime

from muninn.memory.records import Kind, Memory
from muninn.toolbox import Call, Context, Effect, Receipt
from muninn.toolbox.context import Step
from muninn.tools.memory.base import capability, memories
from muninn.tools.memory.finding import answers, put_directly, recall
from muninn.when import describe_day
from muninn.words import key_words, mentions, tokens

LISTED = 15
NOTE_CHARACTERS = 400
_ASKS = re.compile(r"(?i)\?|^(?:wh|how\b|(?:do|does|did|is|are|was|can|have|has)\b|tell me|remind me)")
_EATING = re.compile(
    r"(?i)\b(?:eat|ate|food|dinner|lunch|breakfast|supper|snack|meal|dessert|cook|bake|recipe|dish|cake|serve|feed|drink|"
    r"medicine|tablet|pill|safe)\w*|\bcan \w+ (?:have|take)\b"
)
_CONDITIONS = ("allergic", "allergy", "intolerant", "intolerance", "coeliac", "celiac", "diabetic")


def _day(moment: datetime, now: datetime) -> str:
    day = moment.astimezone(now.tzinfo).date()
    return {0: "today", 1: "yesterday"}.get((now.date() - day).days) or f"on {describe_day(day, now.date())}"


def _told(ctx: Context, memory: Memory, opening: str) -> str:
    """With who said it and when, so that the person can judge it."""
    day = _day(memory.said_at, ctx.now)
    if memory.kind in (Kind.EPISODE, Kind.DREAM) or not memory.speaker:
        return f'{opening}I noted {day}: "{memory.text}"'
    who = ("you" if opening else "You") if memory.speaker == ctx.person.name else memory.speaker
    return f'{opening}{who} {"said" if memory.source == "imported" else "told me"} {day}: "{memory.text}"'


def _if_earlier(memory: Memory, found: list[Memory]) -> str:
    """It may have been corrected by the first, so it must not read as the latest word."""
    return "Before that, " if (memory.said_at, memory.id) < (found[0].said_at, found[0].id) else ""


@capability.action(
    Effect.READ,
    cues=r"what|where|when|who|which|how|do you|did i|remind me",
    worked={"where did i say the passports were": {"query": "passports"}},
)
async def lookup(ctx: Context, query: str = "me") -> Receipt:
    """Recall what you were told."""
    if query.lower() in ("me", "myself"):
        return await _about_me(ctx)
    # The reranker reads a whole question better than its key words.
    question = put_directly(ctx.message.text)
    found = await answers(ctx, question) if mentions(question, query) else []
    found = found or await recall(ctx, query)
    await ctx.house.part(memories).touch([memory.id for memory in found], ctx.now)
    return Receipt(
        "\n".join(_told(ctx, memory, _if_earlier(memory, found)) for memory in found)
        or "I don't know. Nobody has told me that.",
        subject={"id": found[0].id} if found else {},
        empty=not found,
    )


async def _about_me(ctx: Context) -> Receipt:
    store, person_id = ctx.house.part(memories), ctx.person_id
    facts = await store.read(ctx.audience, lambda view: view.newest(LISTED + 1, person_id), [Kind.FACT])
    lines = [f"- {fact.text[:NOTE_CHARACTERS]} ({_day(fact.said_at, ctx.now)})" for fact in facts[:LISTED]]
    lines.insert(0, "This is what you have told me:" if facts else "I have no facts from you that I can give here.")
    if len(facts) > LISTED:
        lines.append("Those are the newest. Ask about a subject for more, or run: muninn memory list")
    if ctx.message.shared:
        lines.append("Others are here, so ask on your own device for anything private.")
    return Receipt("\n".join(lines))


async def _cautions(ctx: Context, text: str) -> list[Memory]:
    """Allergies and the like of whoever a message about food or medicine names. No reranker links satay to peanuts."""
    if not _EATING.search(text):
        return []
    named = {*key_words(text), *(["i", "my"] if re.search(r"(?i)\b(?:i|me|my)\b", text) else [])}
    store = ctx.house.part(memories)
    visible = await store.read(
        ctx.audience, lambda view: {n for word in _CONDITIONS for n in view.with_all([word])}, [Kind.FACT]
    )
    facts = await store.unscoped(visible)
    subjects = {fact: {*tokens(re.split("|".join(_CONDITIONS), fact.text.lower())[0])} for fact in facts}
    return [
        fact
        for fact, subject in subjects.items()
        if named & subject - {"i", "my"} or (named & subject and fact.owner_id == ctx.person.id)
    ][:3]


@capability.notes
async def recalled(ctx: Context) -> list[str]:
    text = ctx.message.text
    found = await recall(ctx, text, asked=bool(_ASKS.search(text))) if key_words(text) else []
    for caution in await _cautions(ctx, text):
        # Shown by code as well: a small model says "good choice" even with the allergy in front of it.
        ctx.steps.append(Step(Call("memory_lookup"), Receipt(f'Keep in mind: "{caution.text[:NOTE_CHARACTERS]}"')))
        found += [caution] if caution not in found else []
    notes = [
        f"{_if_earlier(m, found)}{m.speaker or 'a note'} said {_day(m.said_at, ctx.now)}: {m.text[:NOTE_CHARACTERS]}"
        for m in found
    ]
    # Unless told to, a small model says that it has no personal information, with the answer in front of it.
    return [*notes, "Answer from these notes."] if notes and _ASKS.search(text) else notes
