"""The plain ways to ask for mail, and follow-ups to what was just shown."""

import re
from dataclasses import asdict
from typing import Any

from muninn.errors import MuninnError
from muninn.toolbox import Call, Context
from muninn.tools.email.accounts import accounts_of, capability, goes_by
from muninn.tools.email.finding import NOUN, in_view, pointed_at, position

_MAIL = r"(?:e-?mails?|mails?|inbox)"
_RANK = r"(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|top|\d\d?(?:st|nd|rd|th))"
_POINTER = rf"it|(?:that|this)(?: one| {NOUN})?|the {NOUN}|the (?:{_RANK}(?: one| {NOUN})?|last one)|(?:number |#|{NOUN} )?\d\d?|number \w+"
_LATEST = r"(?:the|my) (?:latest|newest|last|most recent) (?:e-?)?mail(?: from [\w@.' -]+?)?"
_ONE = rf"(?P<which>{_POINTER}|{_LATEST}|the (?:one|{NOUN}) (?:from|about) [\w@.' -]+?|[\w-]+'s (?:latest |last )?(?:e-?)?mail(?! address))"
_SAYING = r"(?:,? (?:saying(?: that)?|to say(?: that)?|and say(?: that)?|that(?: says)?)[:,]?|:) (?P<body>.+)"
_WHO = r"(?P<to>[\w@.+'-]+(?:,? (?!(?:about|that|saying|to|from|with|asking|cc|bcc|subject|tomorrow|at|on|in|every|if|when|back)\b)[\w@.+'-]+){0,4}?)"
_COPIES = r"(?:,? (?:and )?cc (?P<cc>[\w@.+' -]+?))?(?:,? (?:and )?bcc (?P<bcc>[\w@.+' -]+?))?"
_TOPIC = r"(?:,? (?:about|with (?:the )?subject|subject):? (?P<subject>.+?)(?=,? (?:saying|to say|and say)\b|:))?"
_EVENTS = r"(?:any )?(?:new )?(?:appointments|events|invitations|invites)"


def _given(match: re.Match[str], *names: str) -> dict[str, Any]:
    return {name: value.strip('"') for name in names if (value := match.groupdict().get(name))}


def _body(ctx: Context, match: re.Match[str]) -> dict[str, Any]:
    """The dictated words, with the "thanks" or question mark that was trimmed from the message's end."""
    if not (body := match.groupdict().get("body")):
        return {}
    said = " ".join(ctx.message.text.replace("’", "'").split())
    ending = "[.!]*" if re.match(r"(?i)(?:can|could|would|will) you", said) else "[.!?]*"
    whole = re.search(rf"{re.escape(body)}(?:[ ,.!]+(?:thanks|thank you|cheers))?{ending}(?=\??$)", said, re.IGNORECASE)
    body = re.sub(r'^["“](.*)["”]$', r"\1", whole[0] if whole else body)
    return {"body": body[0].upper() + body[1:] if re.match(r"[a-z']+(?: |,|$)", body) else body}


async def _target(ctx: Context, which: str, about_mail: bool = False) -> dict[str, Any] | None:
    """None if the words could be about something else: "delete it" is ours only straight after mail."""
    last = ctx.steps[-1] if ctx.steps else ctx.previous
    follows_mail = bool(last and "listed" in last.receipt.subject and last.call.tool.startswith("email_"))
    names_mail = re.search(r"(?i)mail\b", which) or re.search(r"(?i) in \w+ (?:e-?)?mail\W*$", ctx.message.text)
    if not (follows_mail or names_mail or (about_mail and (await in_view(ctx)).it)):
        return None
    if re.search(r"(?i)\b(?:and|or|then|in|on|at|tomorrow|every)\b", which):
        return None
    try:
        handle = await pointed_at(ctx, which)
    except MuninnError:
        handle = None  # the action says what is wrong
    return {"which": which} | ({"pinned_mail": asdict(handle)} if handle else {})


@capability.reflex(
    r"(?:check|show(?: me)?|list|read(?: me)?|open|refresh|get|what(?:'?s| is) in) (?:my |the )?(?:(?P<unread>new|unread) |latest |recent )?(?:(?P<place>[\w-]+) )??(?:e-?mails|mails|inbox|(?<!the )(?<!latest )(?<!recent )(?:e-?)?mail)(?: from (?P<day>today|yesterday))?",
    rf"(?:(?:do i have|have i(?: got)?|did i get|is there|are there|got) )?(?:any|how many) (?:(?P<unread>new|unread) )?{_MAIL}(?: do i have)?(?: (?P<day>today|yesterday))?",
    rf"(?:do i have|have i got) (?:(?P<unread>new|unread) )?{_MAIL}",
    r"any(?:thing)? (?P<unread>new|unread)(?: messages)? in my inbox",
)
async def _list(ctx: Context, match: re.Match[str]) -> Call | None:
    args = _given(match, "day") | ({"unread": True} if match["unread"] else {})
    if place := match.groupdict().get("place"):
        if any(goes_by(account, place) for account in accounts_of(ctx.house, ctx.person.id)):
            args["account"] = place
        elif place.lower() in ("sent", "archived", "deleted", "junk", "spam"):
            args["folder"] = place
        else:
            return None
    return Call("email_list", args)


@capability.reflex(
    rf"(?:(?:look|go) through|check|scan|search|(?P<rescan>re-?scan)) my {_MAIL} for {_EVENTS}(?P<again> again)?",
    rf"(?:find|extract|get|are there) {_EVENTS} (?:in|from) my {_MAIL}",
    rf"{_EVENTS} in my {_MAIL}",
    rf"(?P<rescan>re-?scan) my {_MAIL}",
)
async def _appointments(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("email_extract_events", {"rescan": True} if _given(match, "rescan", "again") else {})


@capability.reflex(
    rf"(?:add|put) (?P<which>{_POINTER}) (?:to|in|on) (?:my|the) calendar",
    rf"(?:(?:find|are there) )?(?:the )?{_EVENTS} in (?P<which>{_POINTER})",
)
async def _appointment_in_this_one(ctx: Context, match: re.Match[str]) -> Call | None:
    target = await _target(ctx, match["which"])
    handle = target and target.get("pinned_mail")
    return Call("email_extract_events", {"pinned_mail": handle}) if handle else None


@capability.reflex(rf"(?:(?:only )?add|only) (?P<which>{_POINTER})(?: only)?(?: to (?:my|the) calendar)?")
async def _one_proposal(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("email_extract_events")
    proposed = last.receipt.subject["proposed"] if last else []
    number = position(match["which"]) or (len(proposed) == 1)
    return Call(**proposed[number - 1]) if 0 < number <= len(proposed) else None


@capability.reflex(
    rf"search (?:in |through )?my {_MAIL} for (?P<words>.+)",
    rf"(?:find|search for|look for) (?P<words>.+) in my {_MAIL}",
    r"(?:find|search for|show(?: me)?|list|(?:do i have |did i get |is there |are there )?(?:any|an)) (?:my |the |all )?(?:e-?)?mails? (?:from (?P<sender>.+?))? ?(?:about (?P<words>.+))?",
    r"(?:has|did) (?P<sender>.+?) (?:e-?mail(?:ed)?|mailed)(?: me)?(?: back)?(?: yet)?",
    rf"(?:did i get|is there) (?:anything|an? {NOUN}) from (?P<sender>.+) in my {_MAIL}",
)
async def _search(ctx: Context, match: re.Match[str]) -> Call | None:
    args = _given(match, "sender", "words")
    sender = args.get("sender", "")
    if re.search(r"(?i)\b(?:i|we|you|any\w+|some\w+|week|month)\b", sender) or (sender and ctx.times.split(sender)[1]):
        return None
    return Call("email_search", args) if args else None


@capability.reflex(
    rf"(?P<verb>read|open|show)(?: me| out)? {_ONE}(?: to me| out| again)?",
    rf"what (?:does|did) {_ONE} (?P<verb>say)",
    r"what (?:does|did) (?P<which>.+) (?P<verb>say|want) in (?:that|the|his|her|their) (?:e-?)?mail",
    rf"(?P<verb>archive|trash|bin|delete) {_ONE}",
    rf"(?P<verb>delete) {_ONE} (?P<permanent>permanently|for good|forever)",
    rf"(?P<permanent>permanently) (?P<verb>delete) {_ONE}",
    rf"(?P<verb>mark) {_ONE} (?:as )?(?P<unread>un)?read",
)
async def _one_mail(ctx: Context, match: re.Match[str]) -> Call | None:
    verb, which = match["verb"].lower(), match["which"]
    if re.search(r"(?i) (?:permanently|for good|forever)$", which):
        return None
    if (target := await _target(ctx, which, about_mail=verb in ("archive", "mark"))) is None:
        return None
    action = "delete" if verb in ("trash", "bin") else "read" if verb in ("open", "show", "say", "want") else verb
    return Call(f"email_{action}", target | dict.fromkeys(_given(match, "permanent", "unread"), True))


@capability.reflex(
    rf"(?:reply|respond|write back)(?P<everyone>(?: to)?[ -](?:all|everyone))?(?: to {_ONE})?(?:{_SAYING})?",
    rf"(?:reply|answer)(?: to)?(?: {_ONE})? with (?P<body>(?!an? |the ).+)",
    rf"reply to (?P<which>[\w-]+(?: [\w-]+)??){_SAYING}",
)
async def _reply(ctx: Context, match: re.Match[str]) -> Call | None:
    which = match["which"] or ""
    named = which and not re.fullmatch(_POINTER, which, re.IGNORECASE)
    if re.fullmatch(r"(?i)him|her|them", which):
        which, named = "", False
    if (target := {"which": which} if named else await _target(ctx, which, about_mail=True)) is None:
        return None
    return Call("email_reply", target | _body(ctx, match) | dict.fromkeys(_given(match, "everyone"), True))


@capability.reflex(r"tell (?:him|her|them) (?:that )?(?P<body>.+)")
async def _tell_the_sender(ctx: Context, match: re.Match[str]) -> Call | None:
    target = await _target(ctx, "it")
    return Call("email_reply", target | _body(ctx, match)) if target and "pinned_mail" in target else None


@capability.reflex(rf"forward {_ONE} (?:on )?to {_WHO}(?:{_SAYING})?")
async def _forward(ctx: Context, match: re.Match[str]) -> Call | None:
    target = await _target(ctx, match["which"], about_mail=True)
    return Call("email_forward", target | _given(match, "to") | _body(ctx, match)) if target else None


@capability.reflex(
    rf"(?:e-?mail|mail|(?:send|write|compose|draft) (?:an? )?(?:new )?(?:e-?)?mail to) {_WHO}{_COPIES}{_TOPIC}{_SAYING}",
    rf"send {_WHO} an? (?:e-?)?mail{_COPIES}{_TOPIC}(?:{_SAYING})?",
    rf"(?:send|write|compose|draft) (?:an? )?(?:new )?(?:e-?)?mail to {_WHO}",
    r"(?:e-?mail|mail) (?P<to>[\w@.+-]+)",
)
async def _send(ctx: Context, match: re.Match[str]) -> Call | None:
    if re.match(r"(?i)(?:it|this|that|him|her|them|is|was|from|about|address|accounts?|folders?)\b", match["to"]):
        return None
    return Call("email_send", _given(match, "to", "cc", "bcc", "subject") | _body(ctx, match))
