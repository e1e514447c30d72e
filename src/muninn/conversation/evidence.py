"""How well a message supports an action. Its stance, its cue words and the router each have a say."""

from collections.abc import Iterable
from enum import IntEnum

from muninn.conversation import wording
from muninn.conversation.router import PLAUSIBLE, SURE, Route, Router
from muninn.conversation.wording import Stance
from muninn.toolbox import Call, Context, Effect
from muninn.toolbox.action import Action

POSSIBLE, LIKELY, CERTAIN = 0.25, 0.35, 0.7
RULED_OUT = 0.03
SHORT_WORDS, LONG_WORDS = 5, 8


class Support(IntEnum):
    NONE = 0
    DOUBTFUL = 1
    """The change may be proposed, and needs a yes."""
    CLEAR = 2


def supported(actions: Iterable[Action], text: str, route: Route) -> dict[Action, Support]:
    return {action: level for action in actions if (level := support(action, text, route))}


def support(action: Action, text: str, route: Route) -> Support:
    topic, chance, stance = route.chances.get(action.capability, 0), route.chance_of(action), wording.stance(text)
    if topic < PLAUSIBLE or (chance is not None and chance < topic * RULED_OUT):
        return Support.NONE
    # An action with no cues is known by its capability alone.
    cued = action.is_cued_by(text) if action.cues else topic >= SURE
    chance = chance or 0
    if not action.changes:
        if stance is Stance.REMARK:
            return Support.CLEAR if chance >= SURE else Support.NONE
        # Question words are weak cues: most questions are just talk.
        in_the_running = route.best != "chat" and topic >= 2 * PLAUSIBLE
        asked = chance >= min(LIKELY, max(route.intents.values())) > 0 or (cued and in_the_running)
        return Support.CLEAR if asked else Support.NONE
    if stance is not Stance.REQUEST:
        return Support.DOUBTFUL if stance is Stance.QUESTION and chance >= CERTAIN else Support.NONE
    if cued and not may_be_talk(text, route):
        return Support.CLEAR
    return Support.DOUBTFUL if chance >= POSSIBLE or (cued and topic >= 2 * PLAUSIBLE) else Support.NONE


def after_another_subject(possible: dict[Action, Support]) -> dict[Action, Support]:
    """For "kill it" or "what does it cost", when "it" was last something else. A search engine cannot know what."""
    return {
        action: Support.DOUBTFUL if action.changes else level
        for action, level in possible.items()
        if not action.searches
    }


async def second_opinion(ctx: Context, text: str, calls: list[Call]) -> Support:
    """On what a grammar read. A forgiving one can hear an order in "I fall asleep with the lamp on"."""
    changes = [action for call in calls if (action := ctx.house.toolbox.actions.get(call.tool)) and action.changes]
    is_order = wording.gives_an_order(text)
    is_unguarded = all(action.effect is Effect.OUTSIDE and not action.risk for action in changes)
    is_plain = len(text.split()) <= (LONG_WORDS if is_order else SHORT_WORDS) or (is_order and not is_unguarded)
    if not changes or is_plain or ctx.last_step:
        return Support.CLEAR
    route = await ctx.house.part(Router).route(text)
    chance = max(route.chances.get(action.capability, 1) for action in changes)
    if not route.sure or chance >= POSSIBLE:
        return Support.CLEAR
    if chance < RULED_OUT and is_unguarded:
        return Support.NONE
    return Support.CLEAR if is_order else Support.DOUBTFUL


def may_be_talk(text: str, route: Route) -> bool:
    """A hint must leave the router in less doubt than an order."""
    return route.chances["chat"] >= (LIKELY if wording.gives_an_order(text) else PLAUSIBLE)
