"""The core's own housekeeping: warm prompts, retention, and erasing what was forgotten."""

import logging
from datetime import timedelta

from muninn.config import TurnSettings
from muninn.conversation import direct, history, lanes, talk
from muninn.conversation.router import Router
from muninn.conversation.turn import context_for
from muninn.errors import ModelError
from muninn.household.copies import repeating
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.messages import Address, IncomingMessage, Role
from muninn.models.chat import Message, Request
from muninn.models.queue import in_background
from muninn.toolbox import Feature, House
from muninn.toolbox.policy import permissions_of

log = logging.getLogger(__name__)

feature = Feature("conversation", migrations=history.MIGRATIONS)


async def warm_prefixes(house: House) -> None:
    """Have the model read each lane's fixed prefix, so that the first real message does not pay for it."""
    allowed = await permissions_of(house.db, Role.ADMIN)
    openings = [(talk.prefix(), [talk.AGENT])]
    for capability in house.toolbox.capabilities.values() if house.config[TurnSettings].lanes else []:
        actions = allowed.offered(capability)
        if capability.is_set_up(house.config) and any(action.worked for action in actions):
            openings.append((direct.prefix(capability, actions), []))
    for opening, tools in openings:
        length = 60 if tools else 1  # a whole reply in talk shows whether the model's words are safe to stream
        await house.models.complete(
            Request([*opening, Message("user", "hi")], tools, max_tokens=length, fixed=len(opening))
        )


@feature.worker
async def warm(house: House) -> None:
    await house.part(Router).route("hello")
    await lanes.explain(await context_for(house, IncomingMessage("remind me to rest at 5", Address("", ""))))
    if house.config[TurnSettings].warm:
        in_background.set(True)
        try:
            await warm_prefixes(house)
        except ModelError as error:
            log.warning("The model is not ready: %s", error)


@feature.job("retention", every=timedelta(minutes=5))
async def expire(house: House, _job: Job) -> None:
    now = house.now()
    for db, age in (
        (house.db, timedelta(house.config[TurnSettings].keep_days)),
        (house.ram, history.IDLE_ENDS_STRANGERS),
    ):
        async with db.transaction():
            for table, column in (("conversations", "active"), ("exchanges", "at"), ("receipts", "at")):
                await db.execute(f"DELETE FROM {table} WHERE {column} < ?", now - age)
            await db.execute("DELETE FROM approvals WHERE expires < ?", now - timedelta(hours=1))


def _strings(column: str) -> str:
    """The text in a JSON column, without its escapes."""
    return f"ifnull((SELECT group_concat(atom, ' ') FROM json_tree({column}) WHERE type = 'text'), '')"


_COPIES = {
    # Of other people's exchanges, only what Muninn told them counts: their own words are theirs.
    "exchanges": """SELECT exchanges.id, conversation_id, reply || ' ' || iif(person_id = ?1,
                        text || ' ' || ifnull(prompt, ''), replace(ifnull(prompt, ''), text, '')) AS content
                    FROM exchanges JOIN conversations ON conversations.id = conversation_id""",
    "receipts": f"""SELECT id, conversation_id, {_strings("call")} || ' ' || {_strings("receipt")} AS content
                    FROM receipts WHERE person_id = ?1 OR NOT changed""",
    "approvals": f"""SELECT id, conversation_id, {_strings("call")} || ' ' || question AS content
                     FROM approvals WHERE person_id = ?1""",
    "jobs": f"""SELECT rowid AS id, NULL AS conversation_id, {_strings("payload")} AS content
                FROM jobs WHERE person_id = ?1 AND key LIKE '%:approval:%'""",
}


@feature.on_forget
async def erase(house: House, person_id: int, texts: list[str]) -> None:
    """Drop every exchange, summary, receipt and question that repeats one of the texts."""
    summaries = f"SELECT id, summary || ' ' || {_strings('pending')} AS content FROM conversations"
    touched = {row["id"] for row in await repeating(await house.db.all(summaries), texts)}
    for table, query in _COPIES.items():
        for row in await repeating(await house.db.all(query, person_id), texts):
            await house.db.execute(f"DELETE FROM {table} WHERE rowid = ?", row["id"])
            touched.add(row["conversation_id"])
    for conversation_id in touched:  # a summary may hold the same thing in other words
        await house.db.execute("UPDATE conversations SET summary = '', pending = '{}' WHERE id = ?", conversation_id)


@feature.on_export
async def export(house: House, person: Person) -> list[dict[str, object]]:
    return await house.db.all(
        """SELECT datetime(at, 'unixepoch') || 'Z' AS at, text, reply FROM exchanges
           JOIN conversations ON conversations.id = conversation_id WHERE person_id = ? ORDER BY exchanges.id""",
        person.id,
    )


@feature.operation
async def route(house: House, person: Person, text: str) -> dict[str, object]:
    lane, capabilities = await lanes.explain(
        await context_for(house, IncomingMessage(text, Address("", ""), person.id))
    )
    return {"text": text, "lane": lane, "capabilities": capabilities}
