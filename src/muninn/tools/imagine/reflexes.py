"""The plain ways to ask for a picture."""

import re

from muninn.net.addresses import WEB_ADDRESS
from muninn.toolbox import Call, Context
from muninn.tools.imagine import sources
from muninn.tools.imagine.actions import NO_SUBJECT, capability

_ART = r"(?:drawing|painting|watercolou?r|illustration|cartoon|sketch|doodle|poster|logo|wallpaper|banner|colou?ring (?:page|sheet))"
_KIND = rf"(?:picture|pic|image|portrait|(?:birthday|christmas|greetings?) card|{_ART})"
_SOME = r"(?:an?|some|two|three|four|five)"
_STYLED = r"an? (?:[\w-]+ ){0,2}"
_WISH = r"(?:i(?:'d| would) (?:like|love)|i want|i need|can (?:i|we) (?:have|get)|give me)"
_NOT_ART = r"(?:(?:hot |nice )?bath|card|line|conclusion|comparison|blank|name|number|raffle|graph|chart|plot|histogram|salary|pension)s?\b"
_ELSEWHERE = r"\b(?:list|groceries|calendar|diary|reminder|timer|alarm|event|appointment|contacts?|e-?mail|files?|recipe|table|summary|english|into (?:text|words)|lights?\W*$)"
_RESTYLES = r"(?:edit|restyle|redraw|repaint|redo|retouch|make|turn|transform|convert|change|draw|paint|render|imagine|colou?ri[sz]e)"
_PICTURE = r"(?:this|that|the|my)(?: last)? (?:picture|photo|image|drawing)"
_BECOMES = r"(?:into|as|look|in the style|to look)\b.+"


def asks_for_edit(text: str) -> bool:
    """For words that come with a picture, or straight after one."""
    changes = rf"(?:{_RESTYLES}|add|put|remove|erase|replace|swap|blur|brighten|darken|give (?:him|her|it|them|the))\b"
    return bool(re.match(changes, text, re.IGNORECASE)) and not re.search(_ELSEWHERE, text, re.IGNORECASE)


@capability.reflex(rf"{_RESTYLES} (?:{_PICTURE} (?:at |from )?)?(?P<source>{WEB_ADDRESS}),? .+")
async def _from_the_web(_ctx: Context, match: re.Match[str]) -> Call | None:
    is_picture = re.search(rf"(?i){_PICTURE}|\.(?:jpe?g|png|webp|gif)\b", match[0])
    return Call("imagine_edit", {"prompt": match[0], "source": match["source"]}) if is_picture else None


@capability.reflex(
    rf"{_RESTYLES} (?:the |our |my )?(?P<source>[\w -]+ cam(?:era)?)(?: view| picture| image| snapshot)? (?P<how>{_BECOMES})"
)
async def _from_a_camera(_ctx: Context, match: re.Match[str]) -> Call:
    verb = match[0].split()[0]
    return Call("imagine_edit", {"prompt": f"{verb} this picture {match['how']}", "source": match["source"]})


@capability.reflex(rf"{_RESTYLES} {_PICTURE} .+", rf"(?:add|put|remove) .+ (?:to|in|from) {_PICTURE}")
async def _the_last_picture(_ctx: Context, match: re.Match[str]) -> Call | None:
    return Call("imagine_edit", {"prompt": match[0]}) if asks_for_edit(match[0]) else None


@capability.reflex(r"(?:make|redraw|redo) (?:it|that|this|him|her|them) .+", rf"turn (?:it|that|this) {_BECOMES}")
async def _it(ctx: Context, match: re.Match[str]) -> Call | None:
    """Only while the picture is the last thing that was talked of."""
    if ctx.just_did("imagine_draw", "imagine_edit", "look") and await sources.recent(ctx):
        return Call("imagine_edit", {"prompt": match[0]}) if asks_for_edit(match[0]) else None
    return None


@capability.reflex(
    rf"(?:draw|sketch) (?:me |us )?(?P<prompt>{NO_SUBJECT})(?: for (?:me|us))?(?: if i (?:tell you|say|describe)\b.*)?",
    rf"(?:draw|sketch|illustrate|paint(?= me| us)) (?:me |us )?(?P<prompt>{_SOME} (?!{_NOT_ART}).+)",
    rf"(?:make|create|generate|design|draw|paint|render|do) (?:me |us )?(?P<prompt>{_STYLED}{_KIND}(?::| of| that| for| with| saying| showing) .+)",
    # A wish for "a picture of Kit" is for a photo.
    rf"{_WISH} (?P<prompt>{_STYLED}(?:{_ART} (?:of|with|saying|showing)|(?:picture|image) of {_SOME}) .+?)(?:[,.] (?:can|could) you (?:make|draw|do) \w+)?",
)
async def _draw(_ctx: Context, match: re.Match[str]) -> Call | None:
    needs_more = re.search(
        r"(?i)\b(?:camera|https?|(?:bar|pie|line) (?:chart|graph)|(?:to|on) (?:the|my) .*list)\b|\bof (?:it|that|this)$",
        match[0],
    )
    return None if needs_more else Call("imagine_draw", match.groupdict())
