"""A brief with sources, written in the background."""

import re

from muninn.toolbox import Call, Capability, Content, Context, Effect, Receipt, background
from muninn.tools.research.gathering import Inquiry
from muninn.tools.research.writing import write_brief
from muninn.tools.web_search.actions import Query, results, search
from muninn.tools.web_search.web import HOW_TO_CONNECT, has_search

capability = Capability(
    "research",
    "research",
    emoji="📚",
    setup=f"It needs web search. {HOW_TO_CONNECT}",
    is_set_up=has_search,
    declines=["my research is going badly"],
)
_MINE = r"(?:the|my|that) research"
_DIG = r"(?:(?:do|start) (?:some |a bit of |a little )?(?:\w+ )?(?:research|digging)|(?:do an? )?deep.dive)"
_REPORT = r"an? (?:(?:proper|real|full|short|quick|detailed|thorough|in.depth|cited|research),? )*(?:report|brief(?:ing)?|write.?up)"
_ON = r"(?:on|into|about)"
_NOT_A_TOPIC = r"(?:shows?|says?|suggests?|is|was|has|found|finds|indicates?|proves?|it|that|this|them|my|our|today)\b"
_WRITE_IT_UP = rf"(?:(?:write|give|send|put together|prepare) (?:me |us )?{_REPORT}(?: on it)?|write it up|(?:report back|get back to me)(?: with {_REPORT})?)"
_ASIDE = rf"(?:,? with (?:sources|references|citations)|,? and {_WRITE_IT_UP}|[,.] (?:no rush|no hurry|i want|i need|i'd like)\b.*)"
_TOPIC = rf"(?!{_NOT_A_TOPIC})(.+?)(?: properly| thoroughly)?(?: for (?:me|us))?(?: in the background)?{_ASIDE}?"
_LEANS_ON_THE_REST = re.compile(  # "We may move house. Research the costs."
    r"(?:the |some )?(?:best )?(?:options|alternatives|costs?|rules|risks|details|pros and cons|topic|subject)",
    re.IGNORECASE,
)


@capability.action(
    Effect.LOCAL,
    name="research",
    cues=r"(?<!my )(?<!the )research(?=:? )(?! (?:it|that|this)$)|deep.?dive|investigat|(?:report|brief(?:ing)?|write.?up) (?:on|about|into|compar)|"
    r"(?:look|dig) into|digging|in.depth|thorough|find out everything|sources|references|cit(?:ed|ations)",
    quoted=("question",),
    worked={
        "dig deep and write a report on e-bike batteries": {"question": "e-bike batteries"},
        "we may get a dog. look into the costs": {"question": "dog costs"},
    },
)
async def start(ctx: Context, question: Query) -> Receipt:
    """Research a topic in depth, for a report with sources."""
    call = Call(brief.tool, {"question": question})
    return Receipt(await background.start(ctx, f"research {question}", call), changed=True)


@capability.reflex(
    rf"(?:research:?|{_DIG} {_ON}|dig into|(?:go away and )?find out (?:everything|all you can) about) {_TOPIC}",
    rf"(?:write|put together|prepare|compile|do|i need|i want|i'd like) (?:me |us )?{_REPORT}(?: with \w+)? {_ON} {_TOPIC}",
)
async def asked(ctx: Context, match: re.Match[str]) -> Call | None:
    if _LEANS_ON_THE_REST.fullmatch(match[1]):
        return None
    in_background_already = ctx.message.unattended
    return Call((brief if in_background_already else start).tool, {"question": match[1]})


@capability.reflex(
    rf"(?:\w+[,.] )?(?:now |go (?:and )?)?(?:research|dig (?:deeper )?into|{_DIG} {_ON}|(?:do|write|give) (?:me )?{_REPORT} {_ON})"
    r" (?:it|that|this)(?: properly| thoroughly| further| in (?:more )?(?:depth|detail))?"
)
async def _what_was_looked_up(ctx: Context, _match: re.Match[str]) -> Call | None:
    last = ctx.just_did(search.tool, results.tool)
    return Call(start.tool, {"question": last.call.args["query"]}) if last else None


@capability.reflex(_WRITE_IT_UP)
async def _as_it_will_be(ctx: Context, _match: re.Match[str]) -> Call | None:
    """The second half of "look into this and write it up" is no second job."""
    return Call(progress.tool) if ctx.just_did(start.tool) else None


@capability.action(Effect.READ, hidden=True, output=Content.PUBLIC, reaches_out=True, searches=True, timeout=3600)
async def brief(ctx: Context, question: Query) -> Receipt:
    """Research a topic now."""

    def report(stage: str) -> None:
        ctx.listener.status(capability.emoji, stage)

    findings = await Inquiry(ctx.house, question, report).gather()
    return Receipt(await write_brief(ctx.house.models, findings, report))


@capability.action(
    Effect.READ,
    hidden=True,
    says=[
        rf"how(?:'?s| is) {_MINE} (?:going|coming along)",
        rf"is {_MINE} (?:done|ready)(?: yet)?",
        rf"any (?:progress|news|updates?) (?:on|with) {_MINE}",
    ],
)
async def progress(ctx: Context) -> Receipt:
    """Say how far the research is."""
    return Receipt(await background.listing(ctx))


@capability.action(Effect.LOCAL, hidden=True, says=[rf"(?:stop|cancel) (?:{_MINE}|researching)"])
async def stop(ctx: Context) -> Receipt:
    """Cancel the research."""
    works = await background.works_of(ctx.house, ctx.person_id)
    meant = [work for work in works if "research" in work.message.text.lower()]
    return Receipt(await background.cancel(ctx, meant), changed=True)
