"""Questions about the household, which memory answers unless another capability has the better claim."""

import re

from muninn.conversation.router import Router
from muninn.memory.contradiction import BEINGS
from muninn.memory.question import search_words
from muninn.toolbox import Call, Context
from muninn.toolbox.policy import permissions
from muninn.tools.calendar.agenda import Agenda
from muninn.tools.memory.finding import answers, recall
from muninn.words import mentions

QUESTION = r"(?:(?:do you (?:remember|know)|remind me) )?(?:(?:what|where|when|who|which|how)s?|(?:do|am|have|did) (?:i|we)|is there any\w*|tell me (?:my|our))\b.+"
_OURS = ("memory", "chat")
_LIVE = ("home", "email", "music")
_NOT_A_MEMORY = re.compile(
    r"(?i)\b(?:should|could|would|can(?!'t| i (?:speak|play))|if|to(?:day|night|morrow)|this \w+|next(?! door)|calendar|appointments?|schedules?|e?mails?|"
    r"inbox|lists?|reminders?|timers?|alarms?|lights?|listening|playing|weather|files?|photos?|just|need|last (?:question|message)|best way|my name$)\b"
    r"|^how (?:do|to) (?!\w+ (?:like|take|have)\b)|^(?:how|what) about|\b(?:options|ideas?|tips|advice|good)\b"
    r"|\bdo (?:i|we) (?:cook|make|get|buy|say|tell|give|put|have to|do (?:about|with|when))\b"
)
_ASKS_FOR_A_DETAIL = re.compile(
    rf"(?i)(?:what|where|when|who)(?:'?s| is| are) (?:my|our|the (?:{BEINGS})(?:'?s)?)(?: [\w']+){{1,3}}"
    r"|(?:wh\w+)(?: \w+){0,2} (?:do|did|am) (?:i|we) (?:live|work|drive|own|like|love|hate|prefer|support|take|wear|study|grow|born|allergic)(?: \w+)?"
)


async def about_the_household(ctx: Context, match: re.Match[str]) -> Call | None:
    """Quoting what was said beats a small model's paraphrase, and "I don't know" beats its refusal."""
    question, toolbox = match[0], ctx.house.toolbox
    if _NOT_A_MEMORY.search(question) or not (await permissions(ctx)).allows(toolbox.actions["memory_lookup"]):
        return None
    if await _has_its_own_reflex(ctx, question):
        return None
    route = await ctx.house.part(Router).route(question)
    if route.best in ("calendar", "calculate"):  # they claim every "when" and "what day"
        if ctx.times.split(question)[1] or re.search(r"\d", question):
            return None
    elif route.best not in _OURS and route.sure:
        # Only a close answer is better than "not set up".
        if toolbox.capabilities[route.best].is_set_up(ctx.house.config) or not await recall(ctx, question):
            return None
    elif any(_is_connected(ctx, name) for name in route.shortlist) and not await recall(ctx, question):
        return None  # the house or the mail may know better than a memory that is only near
    is_unknown_detail = route.best in _OURS and _ASKS_FOR_A_DETAIL.fullmatch(question)
    if not (is_unknown_detail or await answers(ctx, question)) or await _names_an_event(ctx, question):
        return None
    return Call("memory_lookup", {"query": question})


def _is_connected(ctx: Context, name: str) -> bool:
    capability = ctx.house.toolbox.capabilities[name]
    return name in _LIVE and capability.is_set_up(ctx.house.config)


async def _has_its_own_reflex(ctx: Context, question: str) -> bool:
    """Features are asked before capabilities, but this one is a last resort."""
    for capability in ctx.house.toolbox.capabilities.values():
        for pattern, read in capability.reflexes:
            if (found := pattern.fullmatch(question)) and await read(ctx, found):
                return True
    return False


async def _names_an_event(ctx: Context, question: str) -> bool:
    if not re.search(r"(?i)\b(?:when|where|time|day|date|night|long|do i have)", question):
        return False
    items = await (await Agenda.of(ctx.house, ctx.audience)).upcoming(ctx.now)
    return any(mentions(item.on.title, word) for item in items for word in search_words(question))
