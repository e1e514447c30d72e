"""The plain ways to ask for a search or a page."""

import re

from muninn.net.addresses import WEB_ADDRESS, addresses_in
from muninn.toolbox import Call, Context
from muninn.tools.web_search.actions import ask, capability, read, results, search
from muninn.tools.web_search.links import FOLLOW_UP, VIDEO_LINK, topic_of, words_about
from muninn.tools.web_search.web import has_search
from muninn.words import with_digits

_ONLINE = r"(?:(?:on |in )?(?:the (?:web|internet|net)|google|wikipedia)|online)"
_LOOK = r"(?:search|look|check|have a (?:quick )?look|find out|see|ask)"
_FOR = r"(?:for|about|to see|to find(?: out)?|and (?:see|find(?: out)?|tell me))"
_IT = r"(?:it|that|this|them)"
_NEEDS_THE_TALK = re.compile(rf"{_IT}(?: up| out)?|(?:is|was|has|says|maps|calendar|home)\b.*", re.IGNORECASE)
# The family's own affairs, and the "it" of the weather and the clock.
_CLOSER_TO_HOME = re.compile(
    r"\b(?:my|our|i|we|me|us|you|list|calendar|diary|in (?:here|the)|outside|(?:time|day|date) is it$|"
    r"(?:rain|snow|sun|wind|warm|cold|hot|freez|lock)\w*)\b",
    re.IGNORECASE,
)
_IS_A_QUESTION = re.compile(r"(?:what|when|where|who|which|why|how|whether|if)\b", re.IGNORECASE)


@capability.reflex(
    rf"{_LOOK} {_ONLINE}(?:[:,]| {_FOR}| (?=wh|how|if)) ?(?P<query>.+)",
    r"(?:(?:do|run) an? (?:quick )?(?:web |internet |online |google )?search|web search|(?:have a )?google)(?: for| on)?:? (?P<query>.+)",
    rf"(?:search(?: for)?|look (?:up|for)|find(?: me| out)?|check) (?P<query>.+?) {_ONLINE}",
    r"what does (?:the (?:web|internet)|google|wikipedia) say (?:about|on) (?P<query>.+)",
    rf"(?P<query>.{{12,}}?)[,.?!;] (?:(?:can|could|would) you |please )*(?:google {_IT}|look {_IT} up {_ONLINE})",
)
async def _search(_ctx: Context, match: re.Match[str]) -> Call | None:
    """A question is answered. Anything else gets the list, with no model."""
    query = match["query"]
    if _NEEDS_THE_TALK.fullmatch(query) or addresses_in(query) or re.search(r"\b(?:is|are) online$", match[0]):
        return None
    return Call((search if _IS_A_QUESTION.match(query) else results).tool, {"query": query})


@capability.reflex(
    r"(?:(?:is there )?any|(?:what'?s|what is) the(?: latest)?|(?:the )?latest) news (?:on|about) (?!(?:my|our|it|that|this|huginn|the research)\b)(.+)"
)
async def _news(ctx: Context, match: re.Match[str]) -> Call | None:
    return Call(results.tool, {"query": f"{match[1]} news"}) if has_search(ctx.house.config) else None


@capability.reflex(r"(?:read|open) (?:me )?(?:the |number |result |link )?(\w+)(?: (?:one|result|link))?")
async def _read_a_result(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did(search.tool, results.tool)
    links = last.receipt.subject.get("links", []) if last else []
    rank = re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)?", with_digits(match[1]).replace("second", "2"))
    return Call(read.tool, {"url": links[int(rank[1]) - 1]}) if rank and 0 < int(rank[1]) <= len(links) else None


@capability.reflex(r"(?:and )?((?:what|when|where|who|which|why|how|does|do|is|are)\b.*\b(?:it|they)\b.*)")
async def _more_about_the_search(ctx: Context, match: re.Match[str]) -> Call | None:
    """ "And when does it close?" is about what was just looked up."""
    last, topic = ctx.just_did(search.tool, results.tool), topic_of(match[1])
    if not last or not topic or _CLOSER_TO_HOME.search(match[1]) or addresses_in(match[1]):
        return None
    return Call(search.tool, {"query": f"{last.call.args['query'][:200]} {topic[:150]}"})


@capability.reflex(rf".*?(?P<url>{WEB_ADDRESS}).*")
async def _about_a_page(_ctx: Context, match: re.Match[str]) -> Call | None:
    if re.match(VIDEO_LINK, match["url"]) or not words_about(match["url"], match[0]):
        return None
    return Call(ask.tool, {"url": match["url"], "question": match[0].replace(match["url"], "this text")})


@capability.reflex(rf"{FOLLOW_UP}\b(?:it (?:say|mention)|th(?:e|at|is) (?:page|article|site))\b.*")
async def _more_about_the_page(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did(read.tool, ask.tool)
    return Call(ask.tool, {"url": last.call.args["url"], "question": match[0]}) if last else None
