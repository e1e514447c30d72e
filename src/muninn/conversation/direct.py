"""The direct lane: one model call fills in one capability's form."""

import json
from collections.abc import Sequence
from itertools import chain, zip_longest

from muninn.conversation import wording
from muninn.conversation.grounding import grounded
from muninn.conversation.prompts import prompt
from muninn.models.chat import Message, Request, ToolSpec
from muninn.models.text_tools import compact, exactly, signature
from muninn.toolbox import Call, Capability, Context
from muninn.toolbox.action import Action

DECLINE = "none"


def candidates(actions: Sequence[Action], text: str) -> list[Action]:
    """What these words could be asking for. A question can only read, and a remark asks for nothing."""
    stance = wording.stance(text)
    if stance is wording.Stance.REMARK:
        return []
    return [a for a in actions if a.is_cued_by(text) and (stance is wording.Stance.REQUEST or not a.changes)]


def prefix(capability: Capability, actions: Sequence[Action]) -> list[Message]:
    """The same bytes for every message of a role, so the server reads them once."""
    listing = [signature(ToolSpec(a.name, a.spec.description, a.spec.parameters)) for a in actions]
    groups = [[(said, {a.name: args}) for said, args in a.worked.items()] for a in actions]
    groups.append([(said, {DECLINE: {}}) for said in capability.declines])
    messages = [Message("system", "\n".join([prompt("direct"), *listing]))]
    for said, answer in filter(None, chain(*zip_longest(*groups))):  # mixed, so that no action is the habit
        messages += [Message("user", said), Message("assistant", compact(answer))]
    return messages


async def fill(ctx: Context, capability: Capability, actions: Sequence[Action], text: str, sure: bool) -> Call | None:
    """None passes the message on: the model declined, or wrote something that was not said."""
    possible = {action.name: action for action in candidates(actions, text)}
    if not possible:
        return None
    forms = [exactly(**{name: action.spec.parameters}) for name, action in possible.items()]
    if not sure or any(action.changes for action in possible.values()):  # a read is worth a try
        forms.append(exactly(**{DECLINE: exactly()}))
    schema = {"anyOf": forms}
    request = Request(
        [*prefix(capability, actions), Message("user", text)], schema=schema, max_tokens=60 + len(text) // 2
    )
    completion = await ctx.house.models.complete(request)
    try:
        [(name, args)] = json.loads(completion.text).items()
        return grounded(possible[name], Call(possible[name].tool, dict(args)), text)
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
