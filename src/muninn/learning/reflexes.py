"""Learned reflexes: a request that keeps ending in the same calls stops needing the model."""

import re
from typing import Any

from pydantic import TypeAdapter

from muninn.learning import store
from muninn.learning.base import LONGEST_REQUEST, LearningSettings, capability, trace
from muninn.learning.store import Sort
from muninn.toolbox import Call, Content, Context
from muninn.toolbox.action import Action
from muninn.toolbox.context import Step
from muninn.words import mentions, with_digits

CALLS = TypeAdapter(list[Call])

_LEANS_ON_CONTEXT = re.compile(
    r"""(?ix)
    ^(?:and|or|but|no|yes|what\ about|how\ about)\b
    | \b(?:that|this(?!\ (?:morning|afternoon|evening|week))|those|these|them|they|him|her|he|she|ones?|same|again|
           other|another|instead|previous|usual)\b                                    # the conversation
    | (?<!\bis\ )(?<!\bwill\ )\bit\b(?!'s|\ is\b)                                     # but not "is it raining"
    | \b(?:here|(?<!\bis\ )(?<!\bare\ )there(?!'s|\ is|\ are)|where\ (?:i|we))\b      # the room
    | \b(?:if|unless|until|whichever|whatever|depending|otherwise|toggle|flip|opposite|random|surprise)\b  # a state
    """
)


@capability.reflex(r".+")
async def _learned(ctx: Context, match: re.Match[str]) -> list[Call] | None:
    settings = ctx.house.config[LearningSettings]
    skill = await store.find(ctx, Sort.REFLEX, match[0]) if settings.reflexes and ctx.person.id else None
    if skill is None or skill.streak < settings.repeats:
        return None
    calls = CALLS.validate_json(skill.body)
    if not {call.tool for call in calls} <= ctx.house.toolbox.actions.keys():
        return None
    trace(ctx).used.add(skill.id)
    return calls


async def learn(ctx: Context, succeeded: bool) -> int | None:
    """Counts a turn that needed the model towards a reflex, or starts the count again."""
    if len(ctx.requests) != 1 or not ctx.house.config[LearningSettings].reflexes:
        return None
    [request] = ctx.requests
    if succeeded and follows_from_words(ctx, request):
        calls = [Call(step.call.tool, _arguments(ctx, step)) for step in ctx.steps]
        return (await store.reinforce(ctx, Sort.REFLEX, request, CALLS.dump_json(calls).decode())).id
    if ctx.failure != "model" and await store.find(ctx, Sort.REFLEX, request):
        await store.drop(ctx, Sort.REFLEX, request)
    return None


def follows_from_words(ctx: Context, request: str) -> bool:
    """Whether these words alone decide the turn's calls, whenever and wherever they are said."""
    if len(request) > LONGEST_REQUEST or _LEANS_ON_CONTEXT.search(request):
        return False
    said = f"{request} {with_digits(request)}"
    for step in ctx.steps:
        action = ctx.house.toolbox.actions[step.call.tool]
        if action.risk or action.output is not Content.HOUSEHOLD or step.receipt.material:
            return False
        if len(ctx.steps) > 1 and not action.changes:  # what it read may have decided what it did next
            return False
        if not all(_is_fixed(ctx, action, name, value, said) for name, value in _arguments(ctx, step).items()):
            return False
    return True


def _arguments(ctx: Context, step: Step) -> dict[str, Any]:
    """In one order and without defaults, so that equal calls look equal."""
    fields = ctx.house.toolbox.actions[step.call.tool].arguments.model_fields
    given = sorted(step.call.args.items())
    return {name: value for name, value in given if name not in fields or value != fields[name].default}


def _is_fixed(ctx: Context, action: Action, name: str, value: Any, said: str) -> bool:
    """A choice from the action's own options, or the person's words. A change at some time never is."""
    if isinstance(value, list):
        return all(_is_fixed(ctx, action, name, each, said) for each in value)
    shape = action.spec.parameters.get("properties", {}).get(name)
    if shape is None:
        return False
    if isinstance(value, bool) or value in shape.get("enum", ()):
        return True
    return mentions(said, str(value)) and not (action.changes and ctx.times.understands(str(value)))
