"""Tidying: memories fade, repeats merge, kindred facts are linked, and a finished talk is summed up."""

from collections import defaultdict
from datetime import datetime, timedelta

from pydantic import BaseModel

from muninn.memory.asking import ask
from muninn.memory.backlog import Task
from muninn.memory.dates import resolve_dates
from muninn.memory.evidence import content, particulars, share_said
from muninn.memory.records import RECALLED, Draft, Kind, Memory
from muninn.memory.statements import NEGATION
from muninn.memory.vectors import wording
from muninn.memory.workbench import EXTRACTED, Workbench

HALF_LIFE = timedelta(days=14)
ARCHIVED_BELOW = 0.05
LINKED_ABOVE = 0.85
MERGED_ABOVE = 0.75  # the share of their key words that two facts have in common
TALK_ENDS_AFTER = timedelta(hours=3)
FEWEST_TURNS_IN_EPISODE = 4
EPISODE_CHARACTERS = 2400


class Episode(BaseModel):
    summary: str


async def fade(bench: Workbench, now: datetime) -> None:
    """Strength follows from the last use alone, so it does not matter how often this runs."""
    strength = f"pow(2, min(0, used_at - ?1) / {HALF_LIFE.total_seconds()})"
    await bench.db.execute(
        f"""UPDATE memories SET strength = {strength}, archived = {strength} < ?2
            WHERE NOT lasting AND NOT archived AND source NOT IN ('told', 'imported')
            AND kind IN ({", ".join(f"'{kind}'" for kind in RECALLED)}) AND {strength} < strength * 0.99""",
        *(now, ARCHIVED_BELOW),
    )


async def connect(bench: Workbench) -> None:
    """Each new fact is merged with one that says the same, or else linked to its kin."""
    for fact in await bench.backlog.waiting(Task.CONNECT):
        kin = await bench.memories.similar(await bench.alone(fact.owner_id), wording(fact), kinds=[Kind.FACT])
        async with bench.db.transaction():
            if not await bench.backlog.tick_off(fact.id, Task.CONNECT):
                continue
            for other, cosine in kin:
                if cosine > LINKED_ABOVE and not await _merge(bench, fact.id, other.id):
                    await bench.memories.link(fact.id, other.id, cosine)


async def _merge(bench: Workbench, *ids: int) -> bool:
    """The fuller wording stays, and gains the other's sources. What was dictated is never touched."""
    pair = await bench.memories.unscoped(ids)
    if len(pair) < 2 or any(fact.source != EXTRACTED or fact.superseded_by for fact in pair):
        return False
    repeat, kept = sorted(pair, key=lambda fact: (len(content(fact.text)), fact.said_at))
    if (repeat.owner_id, repeat.shared) != (kept.owner_id, kept.shared) or not _says_the_same(repeat.text, kept.text):
        return False
    for statement in (
        "INSERT OR IGNORE INTO memory_sources SELECT ?1, source_id FROM memory_sources WHERE memory_id = ?2",
        "UPDATE memories SET superseded_by = ?1 WHERE superseded_by = ?2",
        """UPDATE memories SET (lasting, archived, strength, used_at) = (SELECT max(lasting), min(archived),
           max(strength), max(used_at) FROM memories WHERE id IN (?1, ?2)) WHERE id = ?1""",
        "DELETE FROM memories WHERE id = ?2",
    ):
        await bench.db.execute(statement, kept.id, repeat.id)
    return True


def _says_the_same(shorter: str, longer: str) -> bool:
    few, many = content(shorter), content(longer)
    in_same_order = few == [word for word in many if word in few]
    same_polarity = bool(NEGATION.search(shorter)) == bool(NEGATION.search(longer))
    return in_same_order and same_polarity and len(few) >= MERGED_ABOVE * len(many)


async def sum_up_talks(bench: Workbench, now: datetime) -> None:
    talks: dict[str | None, list[Memory]] = defaultdict(list)
    for turn in await bench.backlog.waiting(Task.SUMMARISE):
        talks[turn.thread].append(turn)
    for turns in talks.values():
        if now - turns[-1].said_at < TALK_ENDS_AFTER:
            continue
        current = [turn for turn in turns if not turn.superseded_by]
        episode = await _episode(bench, current) if len(current) >= FEWEST_TURNS_IN_EPISODE else None
        async with bench.db.transaction():
            if all([await bench.backlog.tick_off(turn.id, Task.SUMMARISE) for turn in turns]) and episode:
                await bench.memories.add_derived(episode, [turn.id for turn in current])


async def _episode(bench: Workbench, turns: list[Memory]) -> Draft | None:
    """None if the model strayed from what was said."""
    said = "\n".join(resolve_dates(turn.text, bench.times_at(turn.said_at)) for turn in turns)[-EPISODE_CHARACTERS:]
    answer = await ask(bench.models, "episode", Episode, said)
    if not answer or share_said(answer.summary, said) < 0.7 or not particulars(answer.summary) <= {*content(said)}:
        return None
    last = turns[-1]
    return Draft(last.owner_id, answer.summary, last.said_at, last.shared, Kind.EPISODE, "summarised", last.speaker)
