"""The plain ways to ask about a video."""

import re

from muninn.toolbox import Call, Context
from muninn.tools.web_search.links import FOLLOW_UP, VIDEO_LINK, topic_of, words_about
from muninn.tools.youtube.actions import capability, find, summarise

_THE_WHOLE = r"\b(?:summar\w+|sum (?:\w+ )?up|tl;?dr|gist|(?:main|key) points|worth watching)\b(?! (?:on|about)\b)"


@capability.reflex(rf".*?(?P<url>{VIDEO_LINK}).*")
async def _about_a_video(_ctx: Context, match: re.Match[str]) -> Call | None:
    url = match["url"]
    if (question := "" if match[0] == url else words_about(url, match[0])) is None:
        return None
    if not topic_of(question) or re.search(_THE_WHOLE, question, re.IGNORECASE):
        return Call(summarise.tool, {"url": url})
    return Call(find.tool, {"url": url, "topic": match[0].replace(url, "this video")})


@capability.reflex(
    rf"{FOLLOW_UP}\b(?:(?:he|she|they|it) (?:says?|said|mention|recommend|suggest|use)|th(?:e|at|is) video)\b.*"
)
async def _more_about_the_video(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did(summarise.tool, find.tool)
    return Call(find.tool, {"url": last.call.args["url"], "topic": match[0]}) if last else None
