"""What Muninn learns from its own runs. `_after_turn` is the whole story in order."""

import json

from muninn.learning import constraints, outcomes, recall, reflexes, store, teaching, upkeep
from muninn.learning.base import capability, is_own_word, trace
from muninn.learning.store import Sort
from muninn.memory.view import AMONG
from muninn.messages import Reply
from muninn.toolbox import Context
from muninn.toolbox.policy import permissions

__all__ = ["feature", "upkeep"]

feature = capability


@capability.after_turn
async def _after_turn(ctx: Context, reply: Reply) -> None:
    if not await ctx.house.people.get(ctx.person.id):  # nobody known, or they have just removed themselves
        return
    for run in await outcomes.mark_corrected(ctx):
        reply.text = "\n".join([reply.text, *await _retire(ctx, json.loads(run["skill_ids"]))])
    outcome, used = outcomes.outcome_of(ctx), trace(ctx).used
    if used:
        await store.note_use(ctx, used, failed=outcome not in (*outcomes.NO_FAULT, "model"))
    succeeded = outcome == outcomes.DONE and _is_verified(ctx)
    if succeeded:
        await constraints.lift(ctx)
    learned = await _learn(ctx, reply, succeeded) if reply.lane != "reflex" else []
    await outcomes.record(ctx, reply, used.union(learned))
    await _restore_what_was_said(ctx)


def _is_verified(ctx: Context) -> bool:
    """Something was done, and every step has a stored receipt that confirms it."""
    return bool(ctx.steps) and all(step.receipt_id and step.receipt.confirmed for step in ctx.steps)


async def _learn(ctx: Context, reply: Reply, succeeded: bool) -> list[int]:
    if not is_own_word(ctx) or ctx.off_record or not (await permissions(ctx)).allows(teaching.teach):
        return []
    # What someone asks to have remembered or forgotten is a fact, and no way of doing things.
    is_a_fact = any(step.call.tool.startswith("memory_") and step.receipt.changed for step in ctx.steps)
    succeeded = succeeded and not is_a_fact and not outcomes.met_outside_content(ctx)
    reflex = await reflexes.learn(ctx, succeeded)
    procedure = await recall.keep_procedure(ctx) if succeeded and reply.lane == "conversation" else None
    return [skill_id for skill_id in (reflex, procedure) if skill_id]


async def _retire(ctx: Context, skill_ids: list[int]) -> list[str]:
    """Returns what to tell the person: nothing, for a skill that they never saw at work."""
    visible = await store.visible(ctx, f"id {AMONG}", json.dumps(skill_ids))
    await store.archive(ctx.db, skill_ids, outcomes.CORRECTED)
    return [
        f'I have retired the skill "{skill.phrase}".'
        + " Teach it again to bring it back." * (skill.kind == Sort.TAUGHT)
        for skill in visible
        if skill.uses and skill.kind != Sort.PROCEDURE and teaching.is_in_force(ctx, skill)
    ]


async def _restore_what_was_said(ctx: Context) -> None:
    """A client with its own history knows the phrase, not the task. A parent who is asked must see the task."""
    if (trigger := trace(ctx).trigger) and not ctx.refused:
        statement = "UPDATE exchanges SET text = ? WHERE message_id = ? AND conversation_id = ?"
        await ctx.db.execute(statement, trigger, ctx.message.id, ctx.conversation_id)
