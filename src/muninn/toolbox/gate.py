"""The one function that every tool call passes, from any lane, job or skill."""

import asyncio
import logging
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from muninn.config import TurnSettings
from muninn.errors import MuninnError
from muninn.models.chat import Call
from muninn.net.addresses import addresses_in
from muninn.toolbox import approvals, ledger
from muninn.toolbox.action import Action, Content, Effect, Preview, Risk
from muninn.toolbox.context import Context, Step
from muninn.toolbox.policy import permissions, refuse
from muninn.toolbox.receipt import Ask, Receipt

log = logging.getLogger(__name__)


async def run_call(ctx: Context, call: Call, *, approved: Preview | None = None, doubted: bool = False) -> Step:
    """Policy, arguments, approval, intent, run, receipt.
    `approved` is what the person said yes to. `doubted` marks a change that their words do not clearly ask for."""
    try:
        action = await _permitted(ctx, call)
        args = _validated(action, call)
        async with asyncio.timeout(action.timeout):
            preview = await _judged(ctx, action, args, doubted)
        if _must_ask(action, preview, approved):
            asked = replace(preview, risk=max(preview.risk, Risk.LESSER))
            approval_id, question = await approvals.request(ctx, call, asked)
            step = Step(call, Receipt(question, ok=False), approval_id=approval_id)
        else:
            if approved and not preview.risk:
                ctx.seen.add(Content.OUTSIDE)  # it was held for where its words came from, and they still do
            step = await _run(ctx, action, call, args)
    except Ask as ask:
        step = Step(call, Receipt(ask.question, ok=False), ask=ask)
    except Exception as error:
        step = Step(call, _failure(ctx, call, error))
    step = replace(step, receipt=_marked(ctx, call, step.receipt))
    ctx.steps.append(step)
    return step


async def _permitted(ctx: Context, call: Call) -> Action:
    toolbox = ctx.house.toolbox
    action = toolbox.actions.get(call.tool)
    if action is None:
        raise MuninnError(f"I have no tool called {call.tool}.")
    capability = toolbox.capabilities[action.capability]
    if not (await permissions(ctx)).allows(action):
        raise MuninnError(refuse(ctx, capability))
    if not capability.is_set_up(ctx.house.config):
        raise MuninnError(capability.not_set_up)
    if action.private and ctx.message.shared:
        raise MuninnError("That is private, and others can hear or read this. Ask me on your own device.")
    limit = ctx.house.config[TurnSettings].max_changes
    if action.changes and sum(step.receipt.changed for step in ctx.steps) >= limit:
        raise MuninnError(f"I stopped after {limit} changes. Send the rest in another message.")
    return action


def _validated(action: Action, call: Call) -> dict[str, Any]:
    try:
        return dict(action.arguments.model_validate(call.args))
    except ValidationError as error:
        faults = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise MuninnError(f"I cannot do that as asked ({faults}).") from None


def _must_ask(action: Action, preview: Preview, approved: Preview | None) -> bool:
    """A yes covers only the words that were shown, so a call that would now do something else asks again."""
    if approved is None:
        return preview.risk > Risk.NONE
    # With no previewer, the stored arguments alone decide what happens.
    return bool(action.previewer and approved.question != preview.question) or approved.risk < preview.risk


async def _judged(ctx: Context, action: Action, args: dict[str, Any], doubted: bool) -> Preview:
    preview = await action.previewer(ctx, **args) if action.previewer else _plain_preview(action, args)
    steered = ctx.tainted and (action.changes or (action.reaches_out and not _only_browses(ctx, action, args)))
    risk = max(preview.risk, action.risk, Risk.LESSER if steered or (doubted and action.changes) else Risk.NONE)
    return Preview(preview.question, risk)


def _only_browses(ctx: Context, action: Action, args: dict[str, Any]) -> bool:
    """Whether a request goes where the person said, or follows a search with nothing of the household's in view."""
    said, values = addresses_in(ctx.message.text), [str(value) for value in args.values()]
    if args.get(action.address) in said:
        return True
    if ctx.seen != {Content.PUBLIC}:
        return False
    if action.searches:
        return True
    known = ctx.found.union(said)
    if any(step.receipt.outside for step in ctx.steps):
        sent = [str(args.get(action.address))] if action.address else values
        return bool(sent) and known.issuperset(sent)
    # No page has been read, only the descriptions of foreign tools. Those may shape a request, but not aim it.
    return known.issuperset(addresses_in(" ".join(values)))


def _marked(ctx: Context, call: Call, receipt: Receipt) -> Receipt:
    """Errors and questions are marked too, because they may quote what a server said."""
    action = ctx.house.toolbox.actions.get(call.tool)
    return replace(receipt, outside=True) if action and action.output is not Content.HOUSEHOLD else receipt


def _plain_preview(action: Action, args: dict[str, Any]) -> Preview:
    shown = {name: ", ".join(map(str, value)) if isinstance(value, list) else value for name, value in args.items()}
    details = "; ".join(
        f"{name}: {value}" for name, value in shown.items() if value not in (None, "") and value is not False
    )
    deed = action.spec.description.partition(". ")[0].rstrip(".") or f"run {action.tool}"
    return Preview(f"Shall I {deed[0].lower()}{deed[1:]}{f' ({details})' if details else ''}?")


async def _run(ctx: Context, action: Action, call: Call, args: dict[str, Any]) -> Step:
    ctx.listener.status(ctx.house.toolbox.capabilities[action.capability].emoji, action.capability)

    async def attempt() -> Receipt:
        async with asyncio.timeout(action.timeout):
            receipt = await action.run(ctx, **args)
        return _marked(ctx, call, receipt)

    if action.effect is Effect.READ:
        receipt = await attempt()
        return Step(call, receipt, await ledger.record(ctx, call, receipt))
    if action.effect is Effect.LOCAL and not action.outside_when(ctx.house.config):
        async with ctx.db.transaction():
            receipt = await attempt()
            return Step(call, receipt, await ledger.record(ctx, call, receipt))

    # The intent is stored as the receipt that must stand if this process dies, or the turn is cancelled, in mid-call.
    receipt = Receipt(
        f"I started on {action.tool.replace('_', ' ')} but cannot tell whether it went through. Please check.",
        ok=False,
        changed=True,
        confirmed=False,
    )
    receipt_id = await ledger.record(ctx, call, receipt)
    try:
        receipt = await attempt()
    except Ask as ask:
        await ledger.amend(ctx, receipt_id, Receipt(ask.question, ok=False))
        raise
    except MuninnError as error:  # a tool raises this only when it knows that nothing changed
        receipt = _marked(ctx, call, _failure(ctx, call, error))
    except Exception as error:
        ctx.log_fault(log, f"{call.tool} was interrupted", error)
    await ledger.amend(ctx, receipt_id, receipt)
    return Step(call, receipt, receipt_id)


def _failure(ctx: Context, call: Call, error: Exception) -> Receipt:
    if isinstance(error, MuninnError):
        return Receipt(str(error), ok=False)
    if isinstance(error, TimeoutError):
        return Receipt(f"{call.tool} took too long, so I stopped it. Please try again.", ok=False)
    ctx.log_fault(log, f"{call.tool} failed", error)
    return Receipt(f"{call.tool} failed with {type(error).__name__}. The log has the details.", ok=False)
