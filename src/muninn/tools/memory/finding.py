"""Choosing the memories that bear on a message, or that answer a question."""

import re
from collections.abc import Sequence
from datetime import timedelta

from muninn.memory import relevance
from muninn.memory.evidence import particulars
from muninn.memory.ranking import Hit
from muninn.memory.records import Kind, Memory
from muninn.memory.settings import RecallSettings
from muninn.memory.slots import BEINGS, DETAILS
from muninn.memory.statements import TAKES_BACK, may_hold_fact
from muninn.memory.vectors import wording
from muninn.memory.view import View
from muninn.memory.workbench import EXTRACTED, SAID
from muninn.toolbox import Context
from muninn.tools.memory.base import memories
from muninn.words import tokens

SAME_BREATH = timedelta(minutes=5)
QUOTED_CHARACTERS = 300
_PERSONAL = re.compile(
    rf"(?<=.)\b(?:[iI]|[Mm]y|mine|ours|[Ww]e|[Oo]ur|[A-Z][a-z]+'s|(?:the (?:{BEINGS})|[Mm][uo]m|[Dd]ad)s?)\b"
)
_ABOUT_SOMEONE = re.compile(r"\b(?:does|is|did) [A-Z][a-z]+ \w")
PREAMBLE = (
    r"(?:(?:remind|tell) me|do you (?:remember|know|recall)|any idea|"
    r"i(?:'ve| have)? forg[eo]t(?:ten)?|i (?:can'?t|cannot|don'?t|never) (?:remember|recall))"
)
A_DETAIL = rf"(?:my|our|the|\w+'s)(?: [\w']+){{0,2}} (?:{DETAILS})"
_INDIRECT = re.compile(
    rf"(?i)(?:(?:(?!wh|how).* )?{PREAMBLE},? )?(?:(?P<detail>{A_DETAIL})\W*|(?P<question>(?:wh|how).+))"
)
_SUPERSEDES = re.compile(r"(?i)\b(?:now|moved|new|changed|switched|actually|instead|any ?more|these days|no longer)\b")


async def recall(ctx: Context, text: str, asked: bool = True) -> list[Memory]:
    """The few memories that bear on the text; often none. Faded ones come only when asked for."""
    found = await _current(ctx, await _relevant(ctx, text, await _hits(ctx, text, asked), asked))
    await ctx.house.part(memories).touch([memory.id for memory in found], ctx.now)
    return found


def put_directly(question: str) -> str:
    """ "I forgot my locker number" asks "what is my locker number"."""
    if len(question) > QUOTED_CHARACTERS or not (match := _INDIRECT.fullmatch(question)):
        return question
    return match["question"] or f"what is {match['detail']}"


async def answers(ctx: Context, question: str) -> list[Memory]:
    """What to quote. For a question about the household the nearest will do, since a dated quotation can be judged."""
    if not (_PERSONAL.search(question) or _ABOUT_SOMEONE.search(question) or await _was_spoken_of(ctx, question)):
        return []
    hits = await _hits(ctx, question, asked=True)
    if _PERSONAL.search(question):
        found = await _relevant(ctx, question, hits, asked=True)
        found = found or relevance.nearest(question, hits, await _likeness(ctx, question, hits))
    elif _ABOUT_SOMEONE.search(question):
        found = [memory for memory in await _relevant(ctx, question, hits, asked=True) if memory.kind is Kind.FACT]
    else:
        found = [hit.memory for hit in hits if relevance.names_its_subject(question, hit)][:1]
    current = await _current(ctx, found)
    return await ctx.house.part(memories).read(ctx.audience, lambda view: _in_context(view, current))


async def _was_spoken_of(ctx: Context, question: str) -> bool:
    """Spares a question of general knowledge the cost of ranking."""
    words = relevance.subject_words(question)
    if particulars(question):  # "where is Durham?"
        return False
    return await ctx.house.part(memories).read(ctx.audience, lambda v: bool(v.with_all(words) or v.own_with_all(words)))


def _in_context(view: View, found: Sequence[Memory]) -> list[Memory]:
    """A fact is quoted as the whole message that it came from, with the next if that completes or doubts it."""
    quoted = []
    for memory in found:
        turns = view.plain_sources(memory.id)[-1:] if memory.source == EXTRACTED and not memory.true_from else []
        quoted += [turn for turn in turns if len(turn.text) <= QUOTED_CHARACTERS] or [memory]
    if quoted and (first := quoted[0]).source == SAID:
        says_little = not view.facts_from(first.id)
        quoted[1:1] = [
            turn
            for turn in view.around([first.id], 1)
            if turn.id > first.id
            and turn.said_at - first.said_at <= SAME_BREATH
            and (may_hold_fact(turn.text) if says_little else TAKES_BACK.search(turn.text))
        ]
    return list(dict.fromkeys(quoted))


async def _hits(ctx: Context, text: str, asked: bool) -> list[Hit]:
    """Corrected memories compete too, since a correction seldom repeats the words that a question will use."""
    hits = await _ranked(ctx, text) + (await _ranked(ctx, text, relevance.MOST, corrected=True) if asked else [])
    return [hit for hit in hits if (asked or not hit.memory.archived) and not _is_anothers(ctx, text, hit.memory)]


async def _ranked(ctx: Context, text: str, limit: int = 10, corrected: bool = False) -> list[Hit]:
    """The reflex, the action and the notes may all ask. Ranking is slow, so it holds until the turn's next step."""
    known: dict[object, list[Hit]] = ctx.scratch.setdefault("memory_ranked", {})
    key = (tuple(tokens(text)), corrected, ctx.audience, len(ctx.steps))
    if key not in known:
        known[key] = await ctx.house.part(memories).rank(ctx.audience, text, limit, now=ctx.now, corrected=corrected)
    return known[key]


async def _relevant(ctx: Context, text: str, hits: list[Hit], asked: bool) -> list[Memory]:
    if ctx.house.config[RecallSettings].gate == "model":
        chosen = await relevance.judged(ctx.house.models, text, [wording(hit.memory) for hit in hits])
        return [hits[position].memory for position in chosen]
    return [hit.memory for hit in relevance.relevant(text, hits, await _likeness(ctx, text, hits) if asked else ())]


async def _likeness(ctx: Context, text: str, hits: list[Hit]) -> list[float]:
    if not hits:
        return []
    vectors = await ctx.house.embedder.embed([text, *(hit.memory.text for hit in hits)])
    return list(vectors[1:] @ vectors[0])


async def _current(ctx: Context, found: list[Memory]) -> list[Memory]:
    store = ctx.house.part(memories)
    found = await store.without_repeats(await store.read(ctx.audience, lambda view: view.latest_versions(found)))
    if found and _SUPERSEDES.search((newest := max(found, key=lambda m: (m.said_at, m.id))).text):
        return [newest]  # it announces a change, so the older answers are no longer current
    return found


def _is_anothers(ctx: Context, text: str, memory: Memory) -> bool:
    """Someone else's "my shoe size" is no answer to "what is my shoe size?"."""
    return memory.owner_id != ctx.person.id and all({"i", "my"} & set(tokens(each)) for each in (text, memory.text))
