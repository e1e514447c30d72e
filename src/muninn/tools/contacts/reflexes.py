"""The plain ways to ask about contacts."""

import re

from muninn.errors import MuninnError
from muninn.services.mail.account import ADDRESS
from muninn.toolbox import Call, Context
from muninn.tools.contacts.actions import PHONE, capability
from muninn.tools.contacts.book import known_as

_BOOK = r"(?:my |our |the )?(?:contacts|address book)"
_ASKS = r"(?:what(?:'?s| is)|give me|get me|find|look up|show me|tell me|do (?:i|we|you) have)"
_DETAIL = r"(?:(?:work|home) )?(?:(?:(?:tele)?phone |mobile |cell )?number|phone|mobile|(?:e-?mail )?address|e-?mail|contact (?:details|info(?:rmation)?))"
_NAME = r"(?P<name>[^\W\d][\w'.-]*(?: [^\W\d][\w'.-]*){0,3}?)"
_LABELS = r"\b(?:with|and|the|an?|as|is|on|at|his|her|their|(?:tele)?phone|mobile|cell|number|e-?mail|address)\b|[,:;]"


@capability.reflex(
    rf"(?:look up|find|search for|is) (?P<query>.+) in {_BOOK}", rf"(?:search|check) {_BOOK} for (?P<query>.+)"
)
async def _search(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("contacts_search", match.groupdict())


@capability.reflex(
    rf"(?:{_ASKS} )?(?P<query>.+?)'s? {_DETAIL}", rf"{_ASKS} (?:the|an?) {_DETAIL} (?:for|of) (?P<query>.+)"
)
async def _detail_of_someone_known(ctx: Context, match: re.Match[str]) -> Call | None:
    """Anyone else's number may be a remembered fact, or on the web."""
    if not re.match(_ASKS, match[0], re.IGNORECASE) and " " in match["query"]:
        return None
    try:
        return Call("contacts_search", match.groupdict()) if await known_as(ctx, match["query"]) else None
    except MuninnError:
        return None


@capability.reflex(
    rf"(?:add|save|put) {_NAME} (?:(?:to|in|into) {_BOOK}|as a (?:new )?contact)(?P<details>.*)",
    rf"(?:add|save|put) {_NAME},? (?P<details>(?:with |on )?\S*[\d@].*|with .+) (?:to|in|into) {_BOOK}",
    rf"(?:add|create|save|make) (?:a )?(?:new )?contact(?: for| called| named|:)? {_NAME}(?P<details>,? (?:with |on |\S*[\d@]).*)",
)
async def _add(_ctx: Context, match: re.Match[str]) -> Call | None:
    rest, args = match["details"], {"name": match["name"]}
    for key, pattern in (("email", ADDRESS), ("phone", PHONE)):
        if found := re.search(pattern, rest):
            args[key], rest = found[0], rest.replace(found[0], "", 1)
    vague = re.search(r"(?i)\b(?:this|that|it|him|her|them|number|e-?mail)\b", match["name"])
    return None if vague or re.sub(_LABELS, "", rest, flags=re.IGNORECASE).strip() else Call("contacts_add", args)
