"""The direct lane: one model call fills in one capability's form."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from typing import Any

from muninn.conversation.evidence import Support, after_another_subject, supported
from muninn.conversation.grounding import grounded
from muninn.conversation.prompts import prompt
from muninn.conversation.router import Route
from muninn.conversation.wording import only_points
from muninn.models.chat import Message, Request, ToolSpec
from muninn.models.text_tools import compact, exactly, signature
from muninn.toolbox import Call, Capability, Context
from muninn.toolbox.action import Action
from muninn.toolbox.context import Step
from muninn.toolbox.gate import run_call
from muninn.toolbox.policy import permissions

DECLINE = "none"


@dataclass(frozen=True)
class Form:
    capability: Capability
    offered: Sequence[Action]
    """All that the speaker may use. They make the prefix."""
    possible: dict[Action, Support]
    """Those that the words could be asking for."""
    sure: bool
    """The router is sure of the capability."""


async def forms(ctx: Context, text: str, route: Route) -> list[Form]:
    """The forms worth filling in, best first."""
    allowed, found = await permissions(ctx), []
    for name in route.shortlist:
        capability = ctx.house.toolbox.capabilities[name]
        offered = allowed.offered(capability)
        possible = supported(offered, text, route)
        if ctx.last_capability not in (None, name) and only_points(text):
            possible = after_another_subject(possible)
        if possible and capability.is_set_up(ctx.house.config):
            found.append(Form(capability, offered, possible, sure=route.sure and name == route.best))
    return found


def prefix(capability: Capability, actions: Sequence[Action]) -> list[Message]:
    """The same bytes for every message of a role, so the server reads them once."""
    listing = [signature(ToolSpec(a.name, a.spec.description, a.spec.parameters)) for a in actions]
    groups = [[(said, {a.name: args}) for said, args in a.worked.items()] for a in actions]
    groups.append([(said, {DECLINE: {}}) for said in capability.declines])
    messages = [Message("system", "\n".join([prompt("direct"), *listing]))]
    for said, answer in filter(None, chain(*zip_longest(*groups))):  # mixed, so that no action is the habit
        messages += [Message("user", said), Message("assistant", compact(answer))]
    return messages


async def first_that_answers(ctx: Context, forms: Sequence[Form], text: str) -> Step | None:
    """After a look-up that found nothing, the other forms may only look too."""
    fruitless = None
    for form in forms:
        possible = {action: level for action, level in form.possible.items() if not (fruitless and action.changes)}
        if possible and (step := await _attempt(ctx, replace(form, possible=possible), text)):
            if fruitless:
                ctx.steps.remove(fruitless if step.receipt.ok and not step.receipt.empty else step)
            if not step.receipt.empty and (step.receipt.ok or not fruitless):
                return step
            fruitless = fruitless or step
    return fruitless


async def _attempt(ctx: Context, form: Form, text: str) -> Step | None:
    """None passes the message on: the model declined, or wrote something that was not said."""
    may_decline = not form.sure or any(action.changes for action in form.possible)  # a read is worth a try
    action, args = await _filled(ctx, form, text, may_decline)
    # A small model declines too readily. Against a sure router it is asked again, and then a change needs a yes.
    if insisted := action is None and may_decline and form.sure:
        action, args = await _filled(ctx, form, text, may_decline=False)
    if action is None or not (call := grounded(action, Call(action.tool, args), text)):
        return None
    return await run_call(ctx, call, doubted=insisted or form.possible[action] < Support.CLEAR)


async def _filled(ctx: Context, form: Form, text: str, may_decline: bool) -> tuple[Action | None, dict[str, Any]]:
    actions = {action.name: action for action in form.possible}
    answers = [exactly(**{name: action.spec.parameters}) for name, action in actions.items()]
    schema = {"anyOf": [*answers, *[exactly(**{DECLINE: exactly()})] * may_decline]}
    opening = prefix(form.capability, form.offered)
    request = Request(
        [*opening, Message("user", text)], schema=schema, max_tokens=60 + len(text) // 2, fixed=len(opening)
    )
    completion = await ctx.house.models.complete(request)
    try:
        [(name, args)] = json.loads(completion.text).items()
        return actions.get(name), dict(args)
    except (ValueError, TypeError, AttributeError):
        return None, {}
