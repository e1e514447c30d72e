"""Distilling failures that recur into constraints. Code words them, so none says more than what happened."""

from collections import defaultdict
from datetime import timedelta

from muninn.jobs.queue import Job
from muninn.learning.base import LearningSettings, capability
from muninn.learning.outcomes import CORRECTED, REVIEWED, TOOL_FAILURE
from muninn.learning.recall import ALIKE, lesson
from muninn.memory.records import Draft, Kind
from muninn.store.database import Row
from muninn.toolbox import Context, House, Role
from muninn.tools.memory import memories
from muninn.words import count

RECURS = 2
MOST_RUNS = 200


@capability.command("review-failures", Role.CHILD)
async def review_failures(ctx: Context, _rest: str) -> str:
    """Turn your recurring failures into constraints that I keep in mind."""
    made = await review(ctx.house, ctx.person_id, ctx.message.shared)
    if not made:
        return "No new failure has recurred, so I have added no constraint."
    return "\n".join([f"I have noted {count(len(made), 'constraint')}:", *(f"- {text}" for text in made)])


@capability.job("learning.review", every=timedelta(days=1))
async def review_daily(house: House, _job: Job) -> None:
    for person in await house.people.all() if house.config[LearningSettings].daily_review else []:
        if person.id:
            await review(house, person.id, in_company=False)


async def review(house: House, person_id: int, in_company: bool) -> list[str]:
    runs = await house.db.all(
        """SELECT * FROM run_outcomes WHERE owner_id = ? AND shared >= ? AND at > ? AND NOT outside
           AND outcome IN (?, ?, 'round_limit', 'empty_reply') AND request != '' AND request NOT LIKE '!%'
           ORDER BY id DESC LIMIT ?""",
        *(person_id, in_company, house.now() - REVIEWED, TOOL_FAILURE, CORRECTED, MOST_RUNS),
    )
    made = []
    for group in await _alike(house, runs):
        is_new = any(not run["reviewed"] for run in group)
        if is_new and len(group) >= RECURS and (text := await _keep(house, group)):
            made.append(text)
    return made


async def _alike(house: House, runs: list[Row]) -> list[list[Row]]:
    """Groups like requests that failed in the same way."""
    vectors = await house.embedder.embed([run["request"] for run in runs])
    groups: defaultdict[int, list[Row]] = defaultdict(list)
    for position, run in enumerate(runs):
        fitting = (
            first
            for first in groups
            if (runs[first]["outcome"], runs[first]["tool"]) == (run["outcome"], run["tool"])
            and vectors[first] @ vectors[position] >= ALIKE
        )
        groups[next(fitting, position)].append(run)
    return list(groups.values())


async def _keep(house: House, group: list[Row]) -> str | None:
    """Takes the place of an earlier constraint from these runs, and has the narrowest of their scopes."""
    newest, among = group[0], f"id IN ({', '.join(str(run['id']) for run in group)})"
    text = lesson(newest["request"], _advice(newest, len(group)))
    shared = all(run["shared"] for run in group)
    async with house.db.transaction():
        if len(await house.db.all(f"SELECT 1 FROM run_outcomes WHERE {among}")) < len(group):
            return None  # one of them was forgotten meanwhile
        await house.db.execute(
            f"DELETE FROM memories WHERE id IN (SELECT constraint_id FROM run_outcomes WHERE {among})"
        )
        draft = Draft(newest["owner_id"], text, house.now(), shared, Kind.CONSTRAINT, "reviewed")
        memory_id = await house.part(memories).add(draft)
        await house.db.execute(f"UPDATE run_outcomes SET reviewed = 1, constraint_id = ? WHERE {among}", memory_id)
    return text


def _advice(run: Row, times: int) -> str:
    if run["outcome"] == TOOL_FAILURE:
        return f"{run['tool']} failed {times} times ({run['detail'].rstrip('.')}). Try another way, or say so."
    if run["outcome"] == CORRECTED:
        words = f' ("{run["detail"]}")' if run["detail"] else ""
        return f"{run['tool'] or 'the answer'} was corrected {times} times{words}. Ask what is meant first."
    return f"it was left unfinished {times} times. Take one step only, or ask for a simpler request."


async def lift(ctx: Context) -> None:
    """A tool's failure no longer holds once the very request has worked."""
    await ctx.db.execute(
        """DELETE FROM memories WHERE id IN (SELECT constraint_id FROM run_outcomes
           WHERE constraint_id NOT NULL AND +owner_id = ? AND outcome = ? AND tool = ? AND request = ? COLLATE NOCASE)""",
        *(ctx.person_id, TOOL_FAILURE, ctx.steps[-1].call.tool, ctx.message.text),
    )
