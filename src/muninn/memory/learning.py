"""From what a person says to what Muninn knows: keep the turn now, and read it when the house is quiet."""

from muninn.memory.backlog import Task
from muninn.memory.correction import correct_at_once, may_correct_at_once, outdated_by
from muninn.memory.dates import first_date, resolve_dates
from muninn.memory.evidence import share_said, without_old_value
from muninn.memory.extraction import Topic, find_facts
from muninn.memory.records import COLUMNS, Draft, Kind, Memory, memory_of
from muninn.memory.second_thoughts import second_thought
from muninn.memory.statements import NEVER_FADES, TAKES_BACK, may_hold_fact
from muninn.memory.workbench import EXTRACTED, Workbench

_LASTING_TOPICS = ("health", "people", "pets", "home", "work")


async def keep_turn(bench: Workbench, draft: Draft) -> bool:
    """Stores what was said. True if it may hold a fact, and so awaits reading."""
    candidates = [statement for statement in bench.statements_in(draft.text) if may_hold_fact(statement)]
    worth_reading = bool(candidates or TAKES_BACK.search(draft.text))
    async with bench.db.transaction():
        [turn] = await bench.memories.unscoped([await bench.memories.add(draft)])
        await bench.backlog.add(turn.id, Task.SUMMARISE, *([Task.READ] if worth_reading else []))
        for statement in filter(may_correct_at_once, candidates):
            await correct_at_once(bench, statement, turn)
    return worth_reading


async def take_in_fact(bench: Workbench, memory_id: int) -> None:
    """For a fact that someone asked to have remembered."""
    async with bench.db.transaction():
        for fact in await bench.memories.unscoped([memory_id]):
            await correct_at_once(bench, fact.text, fact)
            await bench.backlog.add(fact.id, Task.READ, Task.CONNECT)


async def read_backlog(bench: Workbench) -> None:
    """In the order of saying, so that the last word wins."""
    while waiting := await bench.backlog.waiting(Task.READ, limit=1):
        [memory] = waiting
        await (_read_turn if memory.kind is Kind.TURN else _reconcile)(bench, memory)


async def _reconcile(bench: Workbench, fact: Memory) -> None:
    outdated = [] if fact.superseded_by else await outdated_by(bench, fact.text, fact, judge=True)
    async with bench.db.transaction():
        if await bench.backlog.tick_off(fact.id, Task.READ):
            for old_id in outdated:
                await bench.memories.supersede(old_id, fact.id)


async def _read_turn(bench: Workbench, turn: Memory) -> None:
    """The model is asked first. All that follows from its answers is then stored in one transaction."""
    earlier = await _turn_before(bench, turn)
    findings: list[tuple[str, Topic | None]]
    if corrected := await second_thought(bench, turn):
        old, fact = corrected
        findings = [(fact, None)]
    else:
        findings = [*await find_facts(bench.models, bench.statements_in(turn.text), earlier.text if earlier else "")]
    outdated = [await outdated_by(bench, text, turn, judge=not corrected) for text, _ in findings]
    if corrected:
        outdated[0].append(old.id)
    has_corrected = await bench.memories.supersedes_any(turn.id)
    times = bench.times_at(turn.said_at)
    async with bench.db.transaction():
        if earlier != await _turn_before(bench, turn) or (
            corrected and [old] != await bench.memories.unscoped([old.id])
        ):
            return  # it was forgotten or made private meanwhile, so the turn is read again without it
        if not await bench.backlog.tick_off(turn.id, Task.READ):
            return
        for (text, topic), old_ids in zip(findings, outdated, strict=True):
            draft = Draft(
                turn.owner_id,
                resolve_dates(without_old_value(text) if old_ids or has_corrected else text, times),
                turn.said_at,
                turn.shared,
                source=EXTRACTED,
                speaker=turn.speaker,
                true_from=first_date(text, times),
                lasting=topic in _LASTING_TOPICS or bool(corrected and old.lasting) or bool(NEVER_FADES.search(text)),
            )
            # A correction must not hang on the words that it retires.
            borrowed = [earlier.id] if earlier and not old_ids and share_said(text, turn.text) < 1 else []
            if fact_id := await bench.memories.add_derived(draft, [turn.id, *borrowed]):
                await bench.backlog.add(fact_id, Task.CONNECT)
                for old_id in old_ids:
                    await bench.memories.supersede(old_id, fact_id)


async def _turn_before(bench: Workbench, turn: Memory) -> Memory | None:
    """What "he" or "it" may refer to: the last thing said in the conversation, to the same audience."""
    row = await bench.db.one(
        f"SELECT {COLUMNS} FROM memories WHERE thread = ? AND place = ? - 1 AND shared = ? AND superseded_by IS NULL",
        *(turn.thread, turn.place, turn.shared),
    )
    return memory_of(row) if row else None
