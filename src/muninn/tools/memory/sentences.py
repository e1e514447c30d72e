"""The plain ways to have something remembered, shared, recalled or forgotten."""

import re
from collections.abc import Collection

from muninn.memory.records import Kind
from muninn.memory.relevance import subject_words
from muninn.memory.second_thoughts import A_MOMENT
from muninn.memory.slots import DETAILS
from muninn.phrasing import with_asides
from muninn.toolbox import Call, Context
from muninn.tools.memory.base import capability, memories
from muninn.words import key_words

_FOR_LATER = r"(?:,? (?:for (?:me|later|next time|the future|future reference)|going forward|from now on))?"
_KEEP = (
    r"(?:rem+e?m?b+e?r|memori[sz]e|note(?: to self)?|(?:make|take|keep) a (?:quick |mental )?note|(?:keep|bear) in mind|"
    r"(?:save|store|write|jot) this(?=(?: down| for \w+)?:)|(?:write|jot) down(?= that|:)|(?:don'?t|do not) forget(?= that|:)|"
    r"(?:something|one thing) (?:to|you should) (?:remember|know)|you should know(?= that)|for future reference|"
    r"for the record|for your information|fyi|so you know|in case i (?:ask|forget)(?: later)?)"
)
_KEEP_THAT = (
    r"(?:(?:remember|note|don'?t forget|(?:keep|make) a note of) (?:that|this|it)|"
    r"(?:keep|bear) (?:that|this|it) in mind|(?:write|jot|note) (?:that|this|it) down)"
)
_AFTERWARDS = rf"[,.] (?:so |can you |could you |please )*{_KEEP_THAT}{_FOR_LATER}"
_NO_TASK = (
    r"(?!(?:to|(?:for )?when|how|what|where|who|me|if|(?:for|in|on) (?:my|the|our) (?:calendar|diary|\w+ list))\b)"
)
_A_STATE = r"(?!.*\b(?:to(?:day|night|morrow)|at \d|out of|low on))(?:my|our|the|\w+'s) [\w' ]+ (?:is|are) .+?"
_FAMILY = r"(?:the (?:whole )?family|everyone|everybody|the others)"
_WHAT_YOU_KNOW = (
    r"(?:what|everything|anything|all)(?: that)? (?:you (?:know|remember|have)|i(?:'ve| have)? (?:said|told you))"
)
_FORGET = r"(?:forget|stop remembering|(?:i )?(?:don'?t|no longer) (?:want|need) you to remember)"
_ERASE = r"(?:forget|delete|erase|wipe|remove|clear)"
_WHAT = r"(?!(?:about )?(?:(?:it|that|this)(?: now| then| one)?|now|then|one)(?:$|,| from))(?!.*\b(?:list|reminder|timer|alarm)\b(?! code))(?P<what>.+?)(?:[,;] .+)?"
FORGET = [
    rf"{_ERASE} (?:{_WHAT_YOU_KNOW}|(?:the|your|my|that) memor(?:y|ies)) (?:about|of|on|that) {_WHAT}",
    rf"{_ERASE} {_WHAT} from (?:your )?memory",
    rf"(?:that thing|the bit) about (?P<what>.+?)(?: (?:is|was)(?:n'?t)? .+)?[,.] (?:so |please )*{_ERASE} (?:it|that)",
    rf"{_FORGET} (?!what i (?:just said|just told you)$)(?:that |(?:all |everything )?about )?{_WHAT}",
]


@capability.reflex(
    rf"{_KEEP}(?: this)?(?: down)?{_FOR_LATER}(?: that|:|,)? {_NO_TASK}(?P<fact>\S+ .+?|something)(?:{_AFTERWARDS})?",
    rf"(?:don'?t forget,?|do not forget|save that|store that) (?P<fact>{_A_STATE})",
    rf"(?P<fact>\S+ .+?){_AFTERWARDS}",
    rf"(?P<fact>{_A_STATE})[,.] (?:so )?don'?t forget",
)
async def _remember(ctx: Context, match: re.Match[str]) -> Call | None:
    reminisces = ctx.message.text.endswith("?") and ctx.message.text.lower().startswith("remember")
    return None if reminisces else Call("memory_remember", match.groupdict())


@capability.reflex(r"(?:and )?(?:also )?that (?!(?:is|was|one|would|will)\b)(?P<fact>\S+ .+?)(?: too| as well)?")
async def _one_more(ctx: Context, match: re.Match[str]) -> Call | None:
    carries_on = ctx.just_did("memory_remember") and re.search(r"(?i)\b(?:and|also),? that ", ctx.message.text)
    return Call("memory_remember", match.groupdict()) if carries_on else None


@capability.reflex(
    rf"share (?:that|it)(?: with {_FAMILY})?|let {_FAMILY} know(?: that)?(?: too)?|(?:that|it)(?:'?s| is) for {_FAMILY}",
    r"(?:keep|make) (?:that|it|this) (?P<private>private|(?:a )?secret|between us|to yourself)",
)
async def _share(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("memory_remember", "memory_share")
    if not last or "id" not in last.receipt.subject:
        return None
    return Call("memory_share", {"memory_id": last.receipt.subject["id"], "shared": not match.groupdict()})


@capability.reflex(*FORGET)
async def _forget(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("memory_forget", match.groupdict())


@capability.reflex(rf"{_ERASE} (?:the|that|my|your) note (?:about|on|that) {_WHAT}")
async def _forget_a_note(ctx: Context, match: re.Match[str]) -> Call | None:
    """It may be a file instead."""
    return Call("memory_forget", match.groupdict()) if await _is_in_a_fact(ctx, key_words(match["what"])) else None


@capability.reflex(*with_asides(rf"{_ERASE} (?:about )?that(?: now| then| one| from (?:your )?memory)?"))
async def _forget_what_was_recalled(ctx: Context, _match: re.Match[str]) -> Call | None:
    if not (last := ctx.just_did("memory_lookup")) or "id" not in last.receipt.subject:
        return None
    recalled = await ctx.house.part(memories).unscoped([last.receipt.subject["id"]])
    return Call("memory_forget", {"what": recalled[0].text}) if recalled else None


@capability.reflex(r"forget (?:(?P<bare>that|it)|what i (?:just said|just told you))")
async def _forget_the_last(ctx: Context, match: re.Match[str]) -> Call | None:
    """After anything but "remember…", a bare "forget it" only means "never mind"."""
    if match["bare"] and not ctx.just_did("memory_remember", "memory_share"):
        return None
    last = await ctx.house.part(memories).read(ctx.audience, lambda view: view.newest(1, ctx.person_id))
    return Call("memory_forget", {"what": last[0].text}) if last and ctx.now - last[0].said_at <= A_MOMENT else None


@capability.reflex(
    rf"(?:tell me|show me|list) {_WHAT_YOU_KNOW} about (?P<query>.+)",
    r"what (?:do you (?:know|remember)|did i (?:tell you|say)|have i (?:told you|said)|have you (?:got )?(?:saved|stored)) about (?P<query>.+)",
    r"(?:do you remember|did i (?:tell you|say)|have i told you) anything about (?P<query>.+)",
    r"what (?:do you|(?:have|did) i (?:ask|asked|tell|told) you to) remember",
    r"(?:show|list)(?: me)?(?: all)? (?:my|your) memories",
)
async def _lookup(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("memory_lookup", match.groupdict())


@capability.reflex(
    r"(?:(?:do you (?:remember|know)|remind me) )?(?:what|where|when|who|which)(?:'?s| is| are| was)? (?P<query>.+?)(?: again)?"
)
async def _answered_by_a_fact(ctx: Context, match: re.Match[str]) -> Call | None:
    """A question whose every key word is in one stored fact."""
    words = key_words(match["query"])
    if not words or not (len(words) > 1 or re.search(r"(?i)^where\b.* the |\b(?:my|our) \w", match[0])):
        return None
    return Call("memory_lookup", match.groupdict()) if await _is_in_a_fact(ctx, words) else None


@capability.reflex(
    r"(?:what|where|when|who|which) did (?:i|we) (?:say|tell you) (?:that )?(?P<query>.+?)(?: (?:should be|was|were|is|are))?",
    r"(?P<query>.+?) (?:escapes me|has (?:\w+ )?(?:slipped my mind|gone (?:\w+ )?out of my head))",
    rf"(?P<query>(?:[\w']+ ){{1,3}}(?:{DETAILS}))(?P<terse>)",
)
async def _hinted_at(ctx: Context, match: re.Match[str]) -> Call | None:
    """Each names only its subject, so a fact must hold all of that."""
    if "terse" in match.groupdict() and not ctx.message.text.endswith("?"):
        return None
    known = await _is_in_a_fact(ctx, subject_words(match["query"]))
    return Call("memory_lookup", {"query": match["query"]}) if known else None


async def _is_in_a_fact(ctx: Context, words: Collection[str]) -> bool:
    return bool(await ctx.house.part(memories).read(ctx.audience, lambda view: view.with_all(words), [Kind.FACT]))
