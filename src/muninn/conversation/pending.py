"""Answers to what Muninn last asked: a yes or a no, or the detail that a tool lacked."""

import re
from dataclasses import asdict
from typing import Any

from muninn.conversation import parents, wording
from muninn.conversation.history import Conversation
from muninn.messages import Reply
from muninn.toolbox import Ask, Call, Context, approvals
from muninn.toolbox.gate import run_call
from muninn.words import mentions, with_digits


def left_open(ctx: Context, reply: Reply) -> dict[str, Any]:
    """What this turn's reply asks, to be stored with the conversation."""
    waiting = [step for step in ctx.steps if step.waits]
    pending: dict[str, Any] = {"approvals": [step.approval_id for step in waiting if step.approval_id]}
    if step := next((step for step in waiting if step.ask), None):
        pending |= {"ask": vars(step.ask), "call": asdict(step.call), "tainted": ctx.tainted}
    if ctx.refused and reply.text.endswith(parents.OFFER):
        pending["refused"] = ctx.refused
    return pending


async def answer_yes_or_no(ctx: Context, conversation: Conversation) -> str | None:
    """A plain yes counts only for the very last thing asked. None if the message is not such an answer."""
    agrees = wording.is_yes(ctx.message.text)
    if not agrees and not wording.is_no(ctx.message.text):
        return None
    if refused := conversation.pending.get("refused"):
        return await parents.pass_on(ctx, refused) if agrees else "All right, I have left it."
    waiting = conversation.pending.get("approvals")
    # A new chat, or a client with its own history, has not shown what went through the outbox.
    if not waiting and not (ctx.message.shared or ctx.message.fresh or ctx.message.earlier):
        waiting = await approvals.sent_since(ctx, conversation.active)
        if len(waiting) > 1:
            return "Several things are waiting. Answer with !approve or !deny and a number."
    if waiting:
        return " ".join(dict.fromkeys([await decide(ctx, approval_id, agrees) for approval_id in waiting])).strip()
    return "All right, I have left it." if "ask" in conversation.pending and not agrees else None


async def decide(ctx: Context, approval_id: int, agrees: bool) -> str:
    """Run or drop a stored call. Returns what there is to say beyond its receipt."""
    approval = await approvals.find(ctx, approval_id)
    if approval and agrees and not approvals.can_approve_here(ctx, approval.preview.risk):
        return "I cannot take that approval here. Please answer on your own signed-in device."
    if approval is None or not await approvals.use_up(ctx, approval):
        return "That is no longer waiting for an answer."
    if agrees and approval.expired:
        return "That question has expired, so I did nothing. Please ask again."
    if approval.plea:
        return await parents.answer(ctx, approval, agrees)
    if not agrees:
        return "All right, I have left it."
    await run_call(ctx, approval.call, approved=approval.preview)
    return ""


def completed_call(ctx: Context, conversation: Conversation) -> Call | None:
    """The call that asked a question, with this message as the answer, if it reads as one."""
    if "ask" not in conversation.pending:
        return None
    ask, call = Ask(**conversation.pending["ask"]), Call(**conversation.pending["call"])
    answer = wording.bare(ctx.message.text)
    value: Any = f"{ask.keep} {answer}".strip()
    if ask.choices:
        value = _chosen(answer, ask.choices)
    elif ask.expects == "time":
        answer = re.sub(r"(?i)^(?:let'?s say|say|make it|maybe|i meant?|try) ", "", answer)
        readings = (f"{ask.keep} {answer}", f"{ask.keep} at {answer}", answer, f"in {answer}")
        value = next((reading.strip() for reading in readings if ctx.times.understands(reading)), None)
    elif wording.stance(answer) is wording.Stance.QUESTION:
        value = None
    return None if value is None else Call(call.tool, call.args | {ask.argument: value})


def _chosen(answer: str, choices: dict[str, Any]) -> Any:
    labels = list(choices)
    answer = re.sub(r"(?i) one$", "", answer)
    rank = with_digits(answer).removeprefix("the ").replace("second", "2").replace("last", str(len(labels)))
    if (match := re.fullmatch(r"(?:number )?(\d)(?:st|nd|rd|th)?", rank)) and 0 < int(match[1]) <= len(labels):
        return choices[labels[int(match[1]) - 1]]
    exact = [label for label in labels if label.casefold() == answer.casefold()]
    fitting = exact or [label for label in labels if mentions(label, answer)]
    return choices[fitting[0]] if len(fitting) == 1 else None
