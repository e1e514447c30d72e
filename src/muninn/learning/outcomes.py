"""The ledger of runs: how each turn ended, and whether the person then corrected it."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from datetime import timedelta

from muninn.learning.base import LONGEST_REQUEST, capability
from muninn.messages import Reply, Role
from muninn.store.database import Row, moment
from muninn.toolbox import Context
from muninn.toolbox.context import Step
from muninn.when import describe_moment
from muninn.words import count

DONE, ASKED, TOOL_FAILURE, CORRECTED = "done", "asked", "tool_failure", "corrected"
NO_FAULT = (DONE, ASKED, "refused", "cancelled")
"""Any other outcome is a failure: one of the two above, or a `Reply.failure`."""
CORRECTS_WITHIN = timedelta(minutes=5)
UNDONE_WITHIN = timedelta(days=1)
REVIEWED = timedelta(days=30)
LISTED = 10

_SAYS_WRONG = re.compile(
    r"(?i)(?:(?:no|nope|oh|oops|hey|sorry|wait|actually|muninn)\W+)*"
    r"(?:(?:that|this|it)(?:['’]?s| is| was) (?:all )?(?:wrong|the wrong|incorrect|not (?:right|what i))|"
    r"(?:that|this) (?:isn|wasn)['’]?t (?:right|what i)|wrong\b|not (?:that|what i)\b|i meant\b|"
    r"i (?:didn['’]?t|did not|never) (?:ask|mean|say|want)|you (?:got (?:it|that) wrong|misunderstood|misheard))"
)
_OBJECTS = re.compile(
    r"(?i)(?:no|nope)(?:\W*$|[,.!]+ (?!thank|that['’]?s (?:all|it|fine))| (?:no|not|the|i said)\b)|i said\b|not the\b|undo\b"
)


def outcome_of(ctx: Context) -> str:
    if ctx.failure or ctx.refused:
        return ctx.failure or "refused"
    if _failed_step(ctx):
        return TOOL_FAILURE
    return ASKED if any(step.waits for step in ctx.steps) else DONE


def _failed_step(ctx: Context) -> Step | None:
    return next((step for step in ctx.steps if not step.receipt.ok and not step.waits), None)


def met_outside_content(ctx: Context) -> bool:
    return ctx.tainted or bool(ctx.message.quoted) or any(step.receipt.outside for step in ctx.steps)


def _request(ctx: Context) -> str:
    """Without what may be a secret, or has just been forgotten."""
    text = " ".join(ctx.message.text.split())
    if ctx.off_record or any(step.call.tool.endswith("_forget") for step in ctx.steps):
        return ""
    return text.partition(" ")[0] if text.startswith("!") else text[:LONGEST_REQUEST]


async def record(ctx: Context, reply: Reply, skill_ids: Iterable[int]) -> None:
    request, failed, outside = _request(ctx), _failed_step(ctx), met_outside_content(ctx)
    step = failed or (ctx.steps[-1] if ctx.steps else None)
    standing = "SELECT 1 FROM receipts WHERE message_id = ? AND changed AND NOT spent"
    await ctx.db.insert(
        "run_outcomes",
        owner_id=ctx.person_id,
        shared=ctx.message.shared,
        conversation_id=ctx.conversation_id,
        message_id=ctx.message.id,
        at=ctx.now,
        request=request,
        lane=reply.lane,
        outcome=outcome_of(ctx),
        tool=step.call.tool if step else "",
        detail=failed.receipt.text[:LONGEST_REQUEST] if failed and request and not outside else "",
        outside=outside,
        standing=bool(await ctx.db.one(standing, ctx.message.id)),
        skill_ids=json.dumps(list(skill_ids)),
    )


async def mark_corrected(ctx: Context) -> list[Row]:
    """The earlier runs that this turn undid or objected to."""
    undone = await ctx.db.execute(
        """UPDATE run_outcomes SET outcome = ?, standing = 0 WHERE owner_id = ? AND at > ? AND standing
           AND EXISTS (SELECT 1 FROM receipts WHERE message_id = run_outcomes.message_id AND spent) RETURNING *""",
        *(CORRECTED, ctx.person_id, ctx.now - UNDONE_WITHIN),
    )
    last = await ctx.db.one(
        "SELECT * FROM run_outcomes WHERE owner_id = ? AND at > ? AND conversation_id = ? ORDER BY id DESC LIMIT 1",
        *(ctx.person_id, ctx.now - CORRECTS_WITHIN, ctx.conversation_id),
    )
    if undone or last is None or not _corrects(ctx.message.text, last):
        return undone
    statement = "UPDATE run_outcomes SET outcome = ?, detail = ? WHERE id = ? RETURNING *"
    return await ctx.db.execute(statement, CORRECTED, _request(ctx), last["id"])


def _corrects(text: str, run: Row) -> bool:
    """A bare "no" may just answer a question, so it counts only after something was done."""
    if run["outcome"] not in (DONE, ASKED):
        return False
    return bool(_SAYS_WRONG.match(text) or (run["outcome"] == DONE and run["tool"] and _OBJECTS.match(text)))


@capability.command("failures", Role.CHILD)
async def failures(ctx: Context, _rest: str) -> str:
    """Show what went wrong with your requests lately."""
    runs = await ctx.db.all(
        "SELECT * FROM run_outcomes WHERE owner_id = ? AND shared >= ? AND at > ? ORDER BY id DESC",
        *(ctx.person_id, ctx.message.shared, ctx.now - REVIEWED),
    )
    failed = [run for run in runs if run["outcome"] not in NO_FAULT]
    span = f"{count(len(runs), 'request')} in the last {REVIEWED.days} days"
    if not failed:
        return f"Nothing went wrong in {span}."
    tally = ", ".join(f"{label}: {n}" for label, n in Counter(map(_label, failed)).most_common())
    return "\n".join([f"{len(failed)} of {span} went wrong ({tally}).", *(_line(ctx, run) for run in failed[:LISTED])])


def _label(run: Row) -> str:
    outcome: str = run["outcome"]
    return {"model": "model unavailable", "bug": "my own fault"}.get(outcome, outcome.replace("_", " "))


def _line(ctx: Context, run: Row) -> str:
    when = describe_moment(moment(run["at"]).astimezone(ctx.now.tzinfo), ctx.now)
    where = ", ".join(filter(None, [f"{run['lane']} lane", run["tool"]]))
    return f'- {when}, "{run["request"] or "(not kept)"}": {_label(run)} ({where}). {run["detail"]}'.strip()
