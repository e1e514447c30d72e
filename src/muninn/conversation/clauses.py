"""Dividing a message into its requests, and a request from the chatter around it."""

import re
from itertools import combinations

from muninn.conversation import evidence, reflex, wording
from muninn.conversation.router import SURE, Router
from muninn.conversation.wording import Stance, bare, pattern
from muninn.toolbox import Call, Context
from muninn.words import mentions

MOST_CLAUSES = 8
_JOINT = pattern(r"[,;.!?]*\s+(?:(?:oh,? )?(?:and|&|\+)(?: then| also)?|then|also|plus),?\s+|[,;.!?]\s+")
_RUN_ON = pattern(r"(?<=\w) (?=(?:turn|switch|shut|set|lock|close|open|dim|start|stop) (?:on |off )?(?:the|an?)\b)")
_LEADS_ON = pattern(r"(?:\b(?:to|and|or|then|but|so|you|not|never|please|just|add)|n'?t)$")
_PAUSE = pattern(r"[,;.!?:]\s+(?:so |and )?|\s+(?:so|because|cos|cuz|since|-)\s+")

# After one of these, what follows may be the words to keep or pass on.
_DICTATION = pattern(
    r"\b(?:remind|remember|note|forget|announce|tell (?!me\b)|say(?:ing|s)?|e?mail (?!from|as|to)\w|send|write|reply|"
    r"when i say|every|ask|let \w+ know|huginn|research|deep dive|get back to|look (?:into|online))"
)
_TAKES_AWAY = pattern(r"(?:cancel|delete|remove|scrap|get rid of) (?!.* to )")
_ENDS_DICTATION = pattern(r"\boh,? and\b|\+")
_FOR_MUNINN = pattern(
    r"(?:remind (?:me|us)|remember (?:that|my|the|our)|what|how (?:much|many)|tell me (?:if|whether|what|when)|"
    r"(?:set|start|cancel) .*\b(?:timer|alarm|reminder)|.*\b(?:list|groceries|the shopping)$|"
    r"(?:put|add|stick|pop) .* (?:in|on|to) (?:my|the) (?:calendar|diary)\b|(?:archive|trash|delete) .*\b(?:e?mail|newsletter)$)"
)
# These finish the request before them, though they start like another.
_COMPLETES = pattern(
    r"(?:remind me|set (?:an? )?(?:alarm|reminder))(?: then| about (?:it|that))?$|e?mail \S+@\S+$|"
    r"(?:tell|ask) (?:him|her|them)\b|take your time|get back to me|"
    r"(?:put together|write|give|send|make)(?: me| up)? an? (?:\w+ )?(?:report|brief|summary|write-?up)$"
)
_LOOKS_UP = pattern(r"(?:find|look|check|read|get(?! rid)|see)\b")

# In these, the second request borrows the first one's verb.
_SECOND_REMINDER = pattern(
    r"^(remind (?:me|us) )((?:at|in|on|tomorrow)\b.+ to .+?),? and (?=(?:at|in|on|tomorrow)\b.+ to )"
)
_SECOND_LIST = pattern(
    rf"^((?:add|put|stick|pop) )(.+? list),? and (?!(?:{wording.VERBS}|then|also|what)\S* )(?=.+ (?:on|to) .+ list$)"
)

_CONDITION = pattern(r"(?:when(?:ever)?|once|as soon as) (?:i|we|it|the|my|he|she|they)\b")
_POINTS_ELSEWHERE = pattern(
    r"\b(?:it|them|th(?:at|ose|ere)|one|(?:some|any)(?= (?:on|to|in|for|more|too)\b|$)|him|her)\b(?!'s|'ll| (?:going to|gonna|will) )"
)
_AMENDS = pattern(r"^make (?:it|that) |\bthat one$")
_QUALIFIES = pattern(
    r"^(?:in|at|on|to|for|from|with|by|and|or|until|till|once|as soon)\b|\d|"
    r"\b(?:if|when|unless|but|not|no|except|only|apart|leave|keep|stays?|instead|after|before|later|wait|said|says)\b"
)


def by_wording(text: str) -> list[str]:
    """ "Add milk and set a timer" is two requests; "remind me to call Sam and book a table" is one."""
    text = bare(text)
    if _stays_whole(text):
        return [text]
    for shortened in (_SECOND_LIST, _SECOND_REMINDER):
        text = shortened.sub(r"\1\2 and \1", text)
    parts, start = list[str](), 0
    for joint in _JOINT.finditer(text):
        left, right = bare(text[start : joint.start()]), bare(text[joint.end() :])
        ends_a_series = bool(parts) and joint[0] == ", and "  # "add X, remind me to Y, and turn on Z"
        is_dictated = _dictates(left, joint[0]) and not ends_a_series
        opens = _FOR_MUNINN.match(right) if is_dictated else wording.starts_request(right)
        if (
            opens
            and not _COMPLETES.match(right)
            and (wording.starts_request(left) or wording.starts_question(left) or wording.gives_an_order(left))
            and " " in left
        ):
            parts.append(left)
            start = joint.end()
    return [*parts, bare(text[start:])]


def _stays_whole(text: str) -> bool:
    """No part of a remark, or of "when I get home, turn on the light", may be acted on alone."""
    return (
        len(text) > reflex.LONGEST_CHARACTERS or wording.stance(text) is Stance.REMARK or bool(_CONDITION.match(text))
    )


def _dictates(left: str, joint: str) -> bool:
    return bool(_DICTATION.search(left)) and not _TAKES_AWAY.match(left) and not _ENDS_DICTATION.search(joint)


async def requests_in(ctx: Context, text: str) -> list[str]:
    """Also divides where no verb shows it: "ten minute timer, and the kitchen light on"."""
    parts = by_wording(text)
    leans_on_a_look_up = len(parts) == 2 and _LOOKS_UP.match(parts[0]) and _POINTS_ELSEWHERE.search(parts[1])
    if leans_on_a_look_up and await reflex.match(ctx, bare(text)):
        return [bare(text)]  # "find the trip in my mail and put it in the calendar"
    parts = [order for part in parts for order in await _unrun(ctx, part)]
    return [request for part in parts for request in await _by_subject(ctx, part)]


async def _unrun(ctx: Context, text: str) -> list[str]:
    """Dictation has no commas: "turn off the lamp set the heat to 16". Code must be able to read both halves."""
    for gap in () if _stays_whole(text) else _RUN_ON.finditer(text):
        left, right = text[: gap.start()], text[gap.end() :]
        is_closed = wording.gives_an_order(left) and not _dictates(left, " ") and not _LEADS_ON.search(left)
        if is_closed and await reflex.match(ctx, left):
            rest = await _unrun(ctx, right)
            return [left, *rest] if await reflex.match(ctx, rest[0]) else [text]
    return [text]


async def _by_subject(ctx: Context, text: str) -> list[str]:
    joints = list(_JOINT.finditer(text[: reflex.LONGEST_CHARACTERS]))[:MOST_CLAUSES]
    if not joints or _stays_whole(text):
        return [text]
    if calls := await reflex.match(ctx, text):
        left, right = bare(text[: joints[-1].start()]), bare(text[joints[-1].end() :])
        return [left, right] if await _was_passed_over(ctx, calls, left, right) else [text]
    for joint, following in zip(joints, [*joints[1:], None], strict=True):
        left, right = bare(text[: joint.start()]), bare(text[joint.end() : following.start() if following else None])
        if _dictates(left, joint[0]) or _POINTS_ELSEWHERE.search(right) or _COMPLETES.match(right):
            continue
        subjects = await _subject(ctx, left), await _subject(ctx, right)
        if all(subjects) and (
            subjects[0] != subjects[1] or wording.starts_request(right) or await _is_whole(ctx, left, right)
        ):
            return [left, *await _by_subject(ctx, bare(text[joint.end() :]))]
    return [text]


async def _was_passed_over(ctx: Context, calls: list[Call], left: str, right: str) -> bool:
    """A forgiving grammar takes "and let's have some jazz" for a remark on "lights on"."""
    if _dictates(left, " ") or _POINTS_ELSEWHERE.search(right) or len(right.split()) < 3:
        return False
    own = await reflex.match(ctx, right)
    if not own or own[0].tool in {call.tool for call in calls} or mentions(str(calls), right):
        return False
    return [call.tool for call in await reflex.match(ctx, left)] == [call.tool for call in calls]


async def _is_whole(ctx: Context, left: str, right: str) -> bool:
    """Whether the right clause of two on one subject borrows nothing, as "fan off" does after "in the study, light on"."""
    is_placed = await _names_a_room(ctx, right) or not await _names_a_room(ctx, left)
    return is_placed and bool(await reflex.match(ctx, left) and await reflex.match(ctx, right))


async def _names_a_room(ctx: Context, text: str) -> bool:
    return bool(re.search(r"(?i)\bin (?:the|my|our) ", text)) or any(
        mentions(text, room.name) for room in await ctx.house.rooms.all()
    )


async def _subject(ctx: Context, clause: str) -> str | None:
    """The capability that a clause asks for, if it would be clear when said alone."""
    toolbox = ctx.house.toolbox
    if " " in clause and (calls := await reflex.match(ctx, clause)):
        return toolbox.actions[calls[0].tool].capability if calls[0].tool in toolbox.actions else None
    if len(clause.split()) < 3:
        return None
    route = await ctx.house.part(Router).route(clause)
    offered = [action for action in toolbox.capabilities[route.best].actions.values() if not action.hidden]
    levels = evidence.supported(offered, clause, route)
    is_clear = any(
        level is evidence.Support.CLEAR and (action.changes or wording.starts_request(clause))
        for action, level in levels.items()
    )
    return route.best if route.sure and is_clear else None


async def reflex_amid_chatter(ctx: Context, text: str) -> list[Call]:
    """The calls for "set a timer for ten minutes" in "the pasta's on, so set a timer for ten minutes"."""
    pauses = list(_PAUSE.finditer(text[: reflex.LONGEST_CHARACTERS]))
    if not 0 < len(pauses) < 4 or _stays_whole(text):
        return []
    starts, ends = [0, *(pause.end() for pause in pauses)], [*(pause.start() for pause in pauses), len(text)]
    clauses = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    longest_first = sorted(combinations(range(len(clauses) + 1), 2), key=lambda span: span[0] - span[1])
    for first, after_last in longest_first[1:]:
        core = bare(text[starts[first] : ends[after_last - 1]])
        around = clauses[:first] + clauses[after_last:]
        # An "it" may mean something in the chatter, unless that is a single word.
        points = _POINTS_ELSEWHERE.search(core) and not (ctx.previous and _AMENDS.search(core))
        may_point_at_chatter = points and any(" " in clause for clause in around)
        describes = first > 0 and re.match(r"(?i)(?:who|which|whose) ", core)  # "a gift for Ben, who loves baking"
        if " " in core and not (may_point_at_chatter or describes) and (calls := await reflex.match(ctx, core)):
            return calls if all([await _is_chatter(ctx, clause) for clause in around]) else []
    return []


async def _is_chatter(ctx: Context, clause: str) -> bool:
    """It asks for nothing, and says nothing of when, where or whether."""
    if _QUALIFIES.search(clause) or wording.forbids(clause) or wording.starts_request(clause):
        return False
    if ctx.times.find(clause) or await _names_a_room(ctx, clause):
        return False
    is_a_remark = wording.stance(clause) is Stance.REMARK
    return is_a_remark or (await ctx.house.part(Router).route(clause)).chances["chat"] >= SURE / 2
