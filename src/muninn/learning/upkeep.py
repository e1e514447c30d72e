"""The curator, and a person's rights over what was learned from them: forgetting and export."""

import asyncio
import re
from datetime import timedelta
from typing import Any

from muninn.config import TurnSettings
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.learning.base import capability
from muninn.learning.outcomes import NO_FAULT
from muninn.learning.store import Sort
from muninn.store.database import Row
from muninn.toolbox import Call, Context, Effect, House, Preview, Receipt, Risk
from muninn.tools.memory import forgetting, sentences
from muninn.words import count, key_words, tokens

UNUSED_AFTER = timedelta(days=30)
IDLE_AFTER = timedelta(days=90)
DELETED_AFTER = timedelta(days=365)
FAILING_FROM = 3

_CONTENT = {"run_outcomes": "request || ' ' || detail", "skills": "phrase || ' ' || body"}


@capability.job("learning.curate", every=timedelta(days=1))
async def curate(house: House, _job: Job) -> None:
    """What a person taught is theirs to remove, however rarely they use it."""
    now = house.now()
    reasons = {
        "failing": ("failures >= ? AND failures * 2 > uses", FAILING_FROM),
        "unused": ("uses = 0 AND used_at < ?", now - UNUSED_AFTER),
        "idle": ("used_at < ?", now - IDLE_AFTER),
    }
    async with house.db.transaction():
        for reason, (condition, limit) in reasons.items():
            statement = f"UPDATE skills SET archived = ? WHERE archived IS NULL AND kind != ? AND {condition}"
            await house.db.execute(statement, reason, Sort.TAUGHT, limit)
        await house.db.execute("DELETE FROM skills WHERE archived NOT NULL AND used_at < ?", now - DELETED_AFTER)
        kept = timedelta(house.config[TurnSettings].keep_days)
        await house.db.execute("DELETE FROM run_outcomes WHERE at < ?", now - kept)


async def _repeating(house: House, person_id: int | None, table: str, texts: list[str]) -> list[Row]:
    """The person's rows that hold every key word of one of the texts, or of what "forget ..." names."""
    rows = await house.db.all(f"SELECT *, {_CONTENT[table]} AS content FROM {table} WHERE owner_id = ?", person_id)
    if any(
        text.startswith("forget ") and forgetting.EVERYTHING.fullmatch(text.removeprefix("forget ")) for text in texts
    ):
        return rows
    wanted = [set(words) for text in texts if (words := key_words(text.removeprefix("forget ")))]

    def repeats(row: Row) -> bool:
        return any(map(set(tokens(row["content"])).issuperset, wanted))

    return await asyncio.to_thread(lambda: list(filter(repeats, rows)))


@capability.on_forget
async def erase(house: House, person_id: int, texts: list[str]) -> None:
    """Triggers take the procedures and constraints out of memory with these rows."""
    for table in _CONTENT:
        for row in await _repeating(house, person_id, table, texts):
            await house.db.execute(f"DELETE FROM {table} WHERE id = ?", row["id"])


async def _held(ctx: Context, what: str) -> int:
    """How many skills and failed runs hold it, of those that may be spoken of here."""
    rows = [row for table in _CONTENT for row in await _repeating(ctx.house, ctx.person.id, table, [f"forget {what}"])]
    return sum(row["shared"] >= ctx.message.shared and row.get("outcome") not in NO_FAULT for row in rows)


@capability.reflex(*sentences.FORGET)
async def _known_only_here(ctx: Context, match: re.Match[str]) -> Call | None:
    """Memory's own "forget" reaches all of this too, but gives up when no memory matches."""
    if not await _held(ctx, match["what"]):
        return None
    try:
        await forgetting.matching(ctx.house, ctx.audience, match["what"])
    except MuninnError:
        return Call(forget.tool, match.groupdict())
    return None


@capability.action(Effect.LOCAL, hidden=True, timeout=120)
async def forget(ctx: Context, what: str) -> Receipt:
    """Erase what was learned about something."""
    await forgetting.erase_repeats(ctx.house, ctx.person_id, [what, f"forget {what}"])
    return Receipt(forgetting.FORGOTTEN, changed=True)


@forget.preview
async def _what_would_go(ctx: Context, what: str) -> Preview:
    return Preview(
        f'Forget {count(await _held(ctx, what), "thing")} that I learned about "{what}" for good?', Risk.SERIOUS
    )


@capability.on_export
async def export(house: House, person: Person) -> dict[str, Any]:
    queries = {
        "skills": "SELECT kind, phrase, body, shared, uses, failures, archived FROM skills",
        "runs": "SELECT datetime(at, 'unixepoch') || 'Z' AS at, request, lane, outcome, tool, detail FROM run_outcomes",
        "constraints": "SELECT text, shared FROM (SELECT * FROM memories WHERE kind = 'constraint')",
    }
    return {
        name: await house.db.all(f"{query} WHERE owner_id = ? ORDER BY id", person.id)
        for name, query in queries.items()
    }
