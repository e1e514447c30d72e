"""The plain ways to ask for photos."""

import re

from muninn.toolbox import Call, Context
from muninn.tools.photos.actions import capability
from muninn.tools.photos.displays import SCREEN_WORDS, called, displays
from muninn.words import tokens

PHOTOS = r"(?:photos|photographs|pictures|pics|snaps)"
SLIDESHOW = r"(?:photo )?slide ?show"
_REMARK = r"(?:(?!if |when )[^,]+, (?:so |can you |could you )?)?"
_ELSEWHERE = re.compile(
    r"\b(?:online|web|internet|google|cameras?|e?mails?|folder|attach\w+|printed|framed|developed|deleted?|remind|later|tomorrow)\b",
    re.IGNORECASE,
)


async def _with_display(ctx: Context, said: str) -> dict[str, str]:
    """Splits "Ella on the hall tablet", but not "Ella on the beach"."""
    known = await displays(ctx)
    for joint in re.finditer(r"(?i)(?:^| )(?:on|in) (?=the |my |our |this |here$)", said):
        where = said[joint.end() :]
        if tokens(where)[-1] in SCREEN_WORDS - {"wall"} or called(where, known):
            return {"what": said[: joint.start()].strip(), "where": where}
    return {"what": said.strip()}


@capability.reflex(
    rf"{_REMARK}(?:show|find|put|display|get|stick|throw|pull up|bring up|dig (?:out|up)|look for|(?:(?:i want to|i'?d like to|let me|let'?s|can (?:i|we)) )?(?:see|have(?! we| i\b)|get|look at))(?: me| us| up)? "
    rf"(?P<what>(?:[\w']+ ){{0,4}}?(?:{PHOTOS}|album)(?: (?:of|from|in|on|taken|with|up|going|showing|running) .+)?)",
    rf"{_REMARK}(?:(?:do (?:we|i) have|are there|have (?:we|i)(?: got)?|got) )?(?:any )?(?P<what>{PHOTOS} (?:of|from|taken) .+)",
    rf"{_REMARK}(?:do (?:we|i) have|are there|have (?:we|i)(?: got)?|got) any (?P<what>(?:[\w']+ ){{1,3}}{PHOTOS})",
)
async def show_photos(ctx: Context, match: re.Match[str]) -> Call | None:
    if _ELSEWHERE.search(match[0]) or not capability.is_set_up(ctx.house.config):
        return None
    args = await _with_display(ctx, re.sub(r"(?i) (?:up|going|showing|running)(?= (?:on|in) )", "", match["what"]))
    if not re.search(PHOTOS, match[0], re.IGNORECASE) and not match[0].lower().startswith("show"):
        # An album that is put on in a room may be a record.
        return Call("photos_slideshow", args) if SCREEN_WORDS & set(tokens(args.get("where", ""))) - {"here"} else None
    if "where" in args:
        return Call("photos_slideshow", args)
    return None if re.search(r"(?i)(?:^|, )(?:put|stick|throw)", match[0]) else Call("photos_find", args)


@capability.reflex(
    rf"{_REMARK}(?:start|show|play|run|put on|i(?:'d like| want)|can (?:i|we) (?:have|get|see))(?: me| us)?(?: an?| the)? (?P<kind>(?:[\w']+ ){{0,3}}?){SLIDESHOW}(?P<rest> .+)?"
)
async def start_slideshow(ctx: Context, match: re.Match[str]) -> Call:
    rest = (match["rest"] or "").strip()
    if placed := re.fullmatch(r"(?i)(?:in|on) (?P<where>the .+?)(?: (?:of|with) (?P<what>.+))?", rest):
        args = placed.groupdict("")
    else:
        args = await _with_display(ctx, rest)
    return Call("photos_slideshow", args | {"what": match["kind"] + args["what"]})


@capability.reflex(rf"(?:stop|end|close|turn off) (?:the )?(?:{SLIDESHOW}|{PHOTOS})(?: (?:in|on) (?P<where>.+))?")
async def stop_slideshow(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("photos_stop", match.groupdict(""))


@capability.reflex(r"(?:show|put) (?:them|those|these)(?: up)? (?:on|in) (?P<where>.+)")
async def show_those(ctx: Context, match: re.Match[str]) -> Call | None:
    found = ctx.just_did("photos_find")
    return Call("photos_slideshow", found.receipt.subject | match.groupdict()) if found else None
