"""Questions about the household, which memory answers unless another capability has the better claim."""

import re

from muninn.conversation.router import Router
from muninn.memory.records import Memory
from muninn.memory.relevance import subject_words
from muninn.memory.slots import BEINGS
from muninn.toolbox import Call, Context
from muninn.toolbox.policy import permissions
from muninn.tools.calendar.agenda import Agenda
from muninn.tools.memory.finding import A_DETAIL, PREAMBLE, answers, put_directly, recall
from muninn.words import mentions

_ASKING = r"(?:(?:what|where|when|who|which|how)s?|(?:do|am|have|did) (?:i|we)|is there any\w*|tell me (?:my|our))\b"
QUESTION = rf"(?:{PREAMBLE},? )?(?:{_ASKING}.+|{A_DETAIL})"
_OURS = ("memory", "chat")
_LIVE = ("home", "email", "music")
_WANTS_ADVICE = (
    r"\b(?:should|could|would|can(?!'t| i (?:speak|play))|if|need|best way|options|ideas?|tips|advice|good)\b"
    r"|^how (?:do|to) (?!\w+ (?:like|take|have)\b)"
    r"|\bdo (?:i|we) (?:cook|make|get|buy|say|tell|give|put|have to|do (?:about|with|when))\b"
)
_ABOUT_NOW = r"\b(?:to(?:day|night|morrow)|this \w+|next(?! door)|listening|playing|weather)\b"
_KEPT_ELSEWHERE = (
    r"\b(?:(?:calendar|appointment|schedule|e?mail|inbox|list|reminder|timer|alarm|light|file|photo)s?|my name$)\b"
)
_ABOUT_THIS_TALK = r"\b(?:just|last (?:question|message))\b|^(?:how|what) about"
_NOT_A_MEMORY = re.compile(f"{_WANTS_ADVICE}|{_ABOUT_NOW}|{_KEPT_ELSEWHERE}|{_ABOUT_THIS_TALK}", re.IGNORECASE)
_ASKS_FOR_A_DETAIL = re.compile(
    rf"(?i)(?:what|where|when|who)(?:'?s| is| are) (?:my|our|the (?:{BEINGS})(?:'?s)?)(?: [\w']+){{1,3}}"
    r"|(?:wh\w+)(?: \w+){0,2} (?:do|did|am) (?:i|we) (?:live|work|drive|own|like|love|hate|prefer|support|take|wear|study|grow|born|allergic)(?: \w+)?"
)


async def about_the_household(ctx: Context, match: re.Match[str]) -> Call | None:
    """Quoting what was said beats a small model's paraphrase, and "I don't know" beats its refusal."""
    question, toolbox = put_directly(match[0]), ctx.house.toolbox
    if _NOT_A_MEMORY.search(question) or not (await permissions(ctx)).allows(toolbox.actions["memory_lookup"]):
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
    # "I forgot my name" may be a joke, so only a direct question is told "I don't know".
    is_unknown_detail = route.best in _OURS and _ASKS_FOR_A_DETAIL.fullmatch(match[0])
    found = await answers(ctx, question)
    if not (is_unknown_detail or found) or await _names_an_event(ctx, question, found):
        return None
    return Call("memory_lookup", {"query": question})


def _is_connected(ctx: Context, name: str) -> bool:
    capability = ctx.house.toolbox.capabilities[name]
    return name in _LIVE and capability.is_set_up(ctx.house.config)


async def _names_an_event(ctx: Context, question: str, found: list[Memory]) -> bool:
    """Whether a coming event has at least as many of the question's words as the memories have."""
    if not re.search(r"(?i)\b(?:when|where|time|day|date|night|long|do i have)", question):
        return False

    def words_in(text: str) -> int:
        return sum(mentions(text, word) for word in subject_words(question))

    to_beat = max([1, *(words_in(memory.text) for memory in found)])
    items = await (await Agenda.of(ctx.house, ctx.audience)).upcoming(ctx.now)
    return any(words_in(item.on.title) >= to_beat for item in items)
