"""What the model sees of a conversation: a summary, then as many exchanges as the budget allows."""

from muninn.conversation import wording
from muninn.conversation.history import Conversation
from muninn.conversation.prompts import prompt
from muninn.jobs.queue import Job
from muninn.models.chat import Message, Request, estimate_tokens
from muninn.store.database import Database, Row
from muninn.toolbox import Content, Context, Feature, House

MOST_HISTORY_TOKENS = 1500  # a long context slows every later token, even when it is cached
QUICK_EXCHANGES_SHOWN = 2

feature = Feature("window")


async def earlier_messages(ctx: Context, conversation: Conversation, budget: int) -> list[Message]:
    """Exchanges are only ever appended, so each prompt starts with the one before."""
    await ctx.journal.execute(
        """UPDATE exchanges SET prompt = text WHERE prompt IS NULL AND id IN
           (SELECT id FROM exchanges WHERE conversation_id = ? AND text NOT LIKE '!%' ORDER BY id DESC LIMIT ?)""",
        *(conversation.id, QUICK_EXCHANGES_SHOWN),
    )
    rows = await _unsummarised(ctx.journal, conversation.id, conversation.summarised_to)
    budget = min(budget, MOST_HISTORY_TOKENS) - estimate_tokens(conversation.summary)
    if _cost(rows) > budget * 0.75 and ctx.person.id is not None:
        await ctx.house.jobs.add(
            "summarise", {"id": conversation.id}, key=f"summarise:{conversation.id}", replace=False
        )
    referred_to = rows[-1] if rows and wording.refers_back(ctx.message.text) else None
    rows = [row for row in rows if not row["outside"] or row is referred_to]
    while rows and _cost(rows) > budget:
        rows = rows[(len(rows) + 1) // 2 :]
    messages = []
    if conversation.summary and budget > 0:
        messages += [Message("user", "What have we talked about?"), Message("assistant", conversation.summary)]
    for row in rows:
        if row["outside"]:
            ctx.seen.add(Content.OUTSIDE)
        messages += [Message("user", row["prompt"]), Message("assistant", row["reply"])]
    return messages


@feature.job("summarise")
async def summarise(house: House, job: Job) -> None:
    """Fold the older half of a conversation into its summary. Outside content stays out of it."""
    conversation = await house.db.one("SELECT * FROM conversations WHERE id = ?", job.payload["id"])
    rows = await _unsummarised(house.db, conversation["id"], conversation["summarised_to"]) if conversation else []
    if not conversation or not (older := rows[: len(rows) // 2]):
        return
    lines = [f"Person: {row['text'][:400]}\nMuninn: {row['reply'][:400]}" for row in older if not row["outside"]]
    transcript = "\n".join([conversation["summary"], *lines])[-await house.models.context_size("fast") :]
    request = Request([Message("system", prompt("summary")), Message("user", transcript)], max_tokens=120, tier="fast")
    summary = (await house.models.complete(request)).text
    # If an exchange was forgotten meanwhile, this summary may hold it, and is thrown away.
    await house.db.execute(
        """UPDATE conversations SET summary = ?, summarised_to = ?2 WHERE id = ?3 AND summary = ?4
           AND ?5 = (SELECT count(*) FROM exchanges WHERE conversation_id = ?3 AND prompt NOT NULL AND id BETWEEN ?6 AND ?2)""",
        *(summary, older[-1]["id"], conversation["id"], conversation["summary"], len(older), older[0]["id"]),
    )


async def _unsummarised(db: Database, conversation_id: int, after: int) -> list[Row]:
    return await db.all(
        "SELECT * FROM exchanges WHERE conversation_id = ? AND id > ? AND prompt NOT NULL ORDER BY id",
        conversation_id,
        after,
    )


def _cost(rows: list[Row]) -> int:
    return sum(estimate_tokens(row["prompt"]) + estimate_tokens(row["reply"]) for row in rows)
