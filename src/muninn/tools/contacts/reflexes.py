"""The plain ways to ask about contacts."""

import re

from muninn.errors import MuninnError
from muninn.phrasing import WHAT_ABOUT, with_asides
from muninn.services.mail.account import ADDRESS
from muninn.toolbox import Call, Context
from muninn.tools.contacts.actions import DETAIL, PHONE, capability
from muninn.tools.contacts.book import known_as
from muninn.words import key_words

_BOOK = r"(?:my |our |the )?(?:contacts|address book)"
_ASKS = r"(?:what(?:'?s| is| was)|give me|gimme|get me|find(?: me)?|look up|show me|tell me|remind me of|(?:(?:i|we) )?need|do (?:i|we|you) (?:have|know)|(?:have (?:i|we|you) )?got|(?:can|could) i (?:have|get))"
_NAME = re.compile(r"[^\W\d][\w'.-]*(?: [^\W\d][\w'.-]*){0,3}")
_SAVES = r"(?:add|save|put|store|stick|pop|create|make|new)"
_AROUND_A_NAME = re.compile(
    rf"(?i)(?:(?:to|in|into) )?\b{_BOOK}\b|'s\b|[,:;()]| - |\.(?= |$)(?<!dr\.)(?<!mr\.)(?<!mrs\.)|\b(?:{_SAVES}|{DETAIL}|contact|called|named|under"
    r"|with|and|an?|as|is|it|on|at|for|his|her|him|their|them|she|he|please|can|you)\b(?![.-]\w)"
)


@capability.reflex(
    rf"(?:look up|find|search for|is) (?P<query>.+) in {_BOOK}", rf"(?:search|check) {_BOOK} for (?P<query>.+)"
)
async def _search(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("contacts_search", match.groupdict())


@capability.reflex(
    *with_asides(
        rf"(?:(?P<asks>{_ASKS}) )?(?P<query>.+?)(?:'s?|(?<=s)) {DETAIL}(?: and {DETAIL})?(?: again)?",
        rf"(?P<asks>{_ASKS} (?:the |an? )?|){DETAIL} (?:for|of) (?P<query>.+?)",
        rf"(?P<asks>what|which) {DETAIL} (?:do (?:i|we) have|have (?:i|we) got) for (?P<query>.+?)",
        r"(?P<asks>how (?:do|can) (?:i|we) (?:contact|reach|get hold of|get in touch with)|whose number is|who(?:'?s| is)(?= [\d+])) (?P<query>.+?)",
    )
)
async def _detail_of_someone_known(ctx: Context, match: re.Match[str]) -> Call | None:
    """Anyone else's number may be a remembered fact, or on the web. "Read Sam's email" asks for no address."""
    if not match["asks"] and (" " in match["query"] or match[0].lower().startswith("email")):
        return None
    return await _search_if_known(ctx, match["query"])


@capability.reflex(rf"{WHAT_ABOUT}(?P<query>.+?)(?:'s)?(?: {DETAIL})?", rf"{_ASKS} (?P<query>his|her|their) {DETAIL}")
async def _the_same_of_another(ctx: Context, match: re.Match[str]) -> Call | None:
    if not (last := ctx.just_did("contacts_search")):
        return None
    is_same = match["query"].lower() in ("his", "her", "their", "the")
    return last.call if is_same else await _search_if_known(ctx, match["query"])


async def _search_if_known(ctx: Context, query: str) -> Call | None:
    try:
        return Call("contacts_search", {"query": query}) if key_words(query) and await known_as(ctx, query) else None
    except MuninnError:
        return None


@capability.reflex(
    rf"(?:.*[,;.] (?:can you |please )?)?{_SAVES} .*\b(?:(?:to|in|into) {_BOOK}|contact)\b.*",
    r"(?P<unsure>save|store) .*(?:\d{3}|@).*",
)
async def _add(ctx: Context, match: re.Match[str]) -> Call | None:
    """The name is what is left once the number, the address and the words that ask for it are taken away."""
    rest, args = match[0], {}
    for key, pattern in (("email", ADDRESS), ("phone", PHONE)):
        if found := re.search(pattern, rest):
            args[key], rest = found[0], rest.replace(found[0], ",", 1)
    names = [part.strip() for part in _AROUND_A_NAME.split(rest) if key_words(part)]
    if len(names) != 1 or not _NAME.fullmatch(names[0]):
        return None
    if "unsure" in match.groupdict():  # a code or a policy number is for memory
        is_phone = re.fullmatch(r"[0+(].{9,}|\d{3}[ -]\d{3}[ -]\d{4}", args.get("phone", ""))
        is_other = re.search(r"(?i)account|policy|code|meter|member|reference|passport|card|serial|order|pin\b", rest)
        if is_other or not (is_phone or "email" in args) or not capability.is_set_up(ctx.house.config):
            return None
    elif not args and not re.search(
        rf"(?i)(?:to|in|into) {_BOOK}|(?:a|new) contact (?:for|called|named)|contact$", match[0]
    ):
        return None  # "add contact lens solution"
    return Call("contacts_add", {"name": names[0], **args})


@capability.reflex(
    r"(?:add|save) (?:him|her|them)\b\D{0,40}?(?:(?P<phone>\+?\d[\d ()-]{5,}\d)|(?P<email>[\w.+-]+@[\w.-]+))"
)
async def _add_who_was_missing(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("contacts_search")
    if not last or not last.receipt.text.startswith("Nobody"):
        return None
    details = {name: value for name, value in match.groupdict().items() if value}
    return Call("contacts_add", {"name": last.call.args["query"], **details})
