"""Keeping exchanges for replay and, if asked, the model's context. Only a known person's are kept."""

import json
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from muninn.household.copies import repeating
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.messages import IncomingMessage, Reply
from muninn.models.chat import Call, Usage, meter
from muninn.models.pool import ModelCall, model_calls
from muninn.ops.logs import redacted
from muninn.ops.observing.base import ReplaySettings, feature
from muninn.store.database import Row
from muninn.toolbox import Ask, Context, House, Receipt


class Outcome(BaseModel):
    """What a replay compares."""

    reply: str
    lane: str
    calls: list[Call]
    model_calls: int
    prompt_tokens: int
    generated_tokens: int
    ms: float

    @classmethod
    def of(cls, reply: Reply, usage: Usage | Reply) -> "Outcome":
        return cls(
            reply=reply.text,
            lane=reply.lane,
            calls=[Call(call.tool, call.args) for call in reply.calls],
            model_calls=usage.model_calls,
            prompt_tokens=usage.prompt_tokens,
            generated_tokens=usage.generated_tokens,
            ms=round(sum(reply.stages_ms.values()), 1),
        )


class Result(BaseModel):
    """How a tool answered a call."""

    call: Call
    receipt: Receipt
    ask: Ask | None


class Capture(BaseModel):
    message: IncomingMessage
    outcome: Outcome
    results: list[Result]


@dataclass
class _Erasures:
    house: House
    count: int = 0


@dataclass
class _Trace:
    erasures_before: int
    calls: list[ModelCall] = field(default_factory=list)


@feature.before_turn
async def begin_trace(ctx: Context) -> None:
    trace = ctx.scratch[feature.name] = _Trace(ctx.house.part(_Erasures).count)
    model_calls.set(trace.calls if ctx.house.config[ReplaySettings].log_context else None)


@feature.after_turn
async def keep(ctx: Context, reply: Reply) -> None:
    house, message, trace = ctx.house, ctx.message, ctx.scratch.get(feature.name)
    if not trace or ctx.person.id is None or ctx.off_record or not house.config[ReplaySettings].keep_days:
        return
    if trace.erasures_before != house.part(_Erasures).count:  # it may repeat what was just forgotten
        return
    if message.text.startswith("!") or message.attachments or message.quoted:  # a command's effects pass no gate
        return
    capture = Capture(
        message=replace(message, at=ctx.now, earlier=()),
        outcome=Outcome.of(reply, meter.get() or Usage()),
        results=[
            Result(call=step.call, receipt=replace(step.receipt, attachments=()), ask=step.ask)
            for step in ctx.steps
            if not (step.approval_id or step.receipt.material)
        ],
    )
    await house.db.execute(
        "INSERT INTO captures SELECT max(id), ?, ?, ?, ? FROM exchanges WHERE message_id = ?",
        *(ctx.person.id, house.now(), _stored(house, capture)),
        *(_stored(house, list(map(_context, trace.calls))) if trace.calls else None, message.id),
    )


def _context(call: ModelCall) -> dict[str, Any]:
    return {
        "messages": [{"role": each.role, "text": each.text, "calls": each.calls} for each in call.request.messages],
        "tools": [tool.name for tool in call.request.tools],
        "answer": call.completion,
        "ms": call.ms,
    }


def _stored(house: House, value: object) -> str:
    secrets = house.config.secrets()

    def clean(item: Any) -> Any:
        if isinstance(item, dict):
            return {key: clean(inner) for key, inner in item.items()}
        if isinstance(item, list):
            return list(map(clean, item))
        return redacted(secrets, item) if isinstance(item, str) else item

    return json.dumps(clean(to_jsonable_python(value)))


async def _latest(house: House, person: Person, most: int, column: str) -> list[Row]:
    query = f"SELECT * FROM captures WHERE person_id = ? AND {column} NOT NULL ORDER BY exchange_id DESC LIMIT ?"
    return (await house.db.all(query, person.id, most))[::-1]


async def captures_of(house: House, person: Person, most: int) -> list[Capture]:
    return [Capture.model_validate_json(row["capture"]) for row in await _latest(house, person, most, "capture")]


@feature.operation
async def contexts(house: House, person: Person, most: int) -> list[dict[str, Any]]:
    return [
        {"text": json.loads(row["capture"])["message"]["text"], "model_calls": json.loads(row["context"])}
        for row in await _latest(house, person, most, "context")
    ]


@feature.on_export
async def export(house: House, person: Person) -> list[dict[str, Any]]:
    everything = await captures_of(house, person, house.config[ReplaySettings].keep_most)
    return [{"text": each.message.text, **each.outcome.model_dump(mode="json")} for each in everything]


@feature.job("observing.expire", every=timedelta(minutes=30))
async def expire(house: House, _job: Job) -> None:
    settings = house.config[ReplaySettings]
    await house.db.execute(
        """DELETE FROM captures WHERE at <= ?
           OR exchange_id <= (SELECT exchange_id FROM captures ORDER BY exchange_id DESC LIMIT 1 OFFSET ?)""",
        *(house.now() - timedelta(settings.keep_days), settings.keep_most),
    )
    if not settings.log_context:
        await _drop_contexts(house)


@feature.on_forget
async def erase(house: House, person_id: int, texts: list[str]) -> None:
    """A capture goes with its exchange. This finds those that repeat a text only in a call or its result."""
    house.part(_Erasures).count += 1
    await _drop_contexts(house)  # a prompt may hold the same thing in other words
    rows = await house.db.all(
        """SELECT exchange_id, group_concat(atom, ' ') AS content FROM captures, json_tree(capture)
           WHERE person_id = ? AND type = 'text' GROUP BY exchange_id""",
        person_id,
    )
    for row in await repeating(rows, texts):
        await house.db.execute("DELETE FROM captures WHERE exchange_id = ?", row["exchange_id"])


async def _drop_contexts(house: House) -> None:
    await house.db.execute("UPDATE captures SET context = NULL WHERE context NOT NULL")
