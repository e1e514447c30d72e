"""The plain ways to ask for mail, and follow-ups to what was just shown."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import Any

from muninn.errors import MuninnError
from muninn.phrasing import with_asides
from muninn.toolbox import Call, Context
from muninn.toolbox.policy import permissions
from muninn.tools.email.accounts import T, accounts_of, capability, goes_by
from muninn.tools.email.dictation import BODY, SAYING, dictated
from muninn.tools.email.finding import NOUN, fitting, in_view, pointed_at, position, spoken_of, terms

_MAIL = r"(?:e-?mails?|mails?|inbox)"
_RANK = r"(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|top|next|\d\d?(?:st|nd|rd|th))"
_POINTER = rf"it|him|her|them|(?:that|this)(?: one| {NOUN})?|(?:the|his|her|their) {NOUN}|the (?:{_RANK}(?: one| {NOUN})?|last one)|(?:number |#|{NOUN} )?\d\d?|number \w+"
_ONE = r"(?P<which>[\w@.#'-]+(?: [\w@.#'-]+){0,8}?)"
"""Any few words. `_target` decides whether they name a mail."""
_NAMES_MAIL = re.compile(r"(?i)mail\b|\bnewsletter\b")
_NOT_ONE_MAIL = re.compile(
    r"(?i)\b(?:and|or|then|in|on|at|if|when|with|tomorrow|every\w*|all|both|\w*mails|address|accounts?|folders?|list|files?|photos|reminder|schedule|unread|permanently|for good|forever)\b"
)
_NOT_A_NAME = r"about|that|saying|to|from|with|asking|telling|letting|thanking|wishing|cc|bcc|subject|tomorrow|at|on|in|every|if|when|back|and (?:ask|tell|say|let|thank|wish|invite|see)"
_WHO = rf"(?P<to>[\w@.+'-]+(?:,? (?!(?:{_NOT_A_NAME})\b)[\w@.+'-]+){{0,4}}?)"
_COPIES = r"(?:,? (?:and )?cc (?P<cc>[\w@.+' -]+?))?(?:,? (?:and )?bcc (?P<bcc>[\w@.+' -]+?))?"
_TOPIC = r"(?:,? (?:about|with (?:the )?subject|subject):? (?P<subject>.+?)(?=,? (?:saying|to say|and say|body)\b|:))?"
_A_MAIL = r"an? (?:new |quick |short )?(?:e-?)?mail"
_REPLY = r"(?:reply|respond|(?:write|get|e-?mail) back|send a reply)"
_IN_MY_MAIL = rf"(?: (?:in|from) (?:my|the) (?P<inbox>{_MAIL}))?"
_EVENTS = r"(?:any )?(?:new )?(?:appointments|events|invitations|invites)"


def _given(match: re.Match[str], *names: str) -> dict[str, Any]:
    return {name: value.strip('"') for name in names if (value := match.groupdict().get(name))}


def _follows_mail(ctx: Context) -> bool:
    last = ctx.steps[-1] if ctx.steps else ctx.previous
    return bool(last and "listed" in last.receipt.subject and last.call.tool.startswith("email_"))


async def _target(ctx: Context, which: str, about_mail: bool = False) -> dict[str, Any] | None:
    """None if the words could be about something else: "delete it" is ours only straight after mail.
    `about_mail` says that the rest of the sentence leaves no doubt."""
    if _NOT_ONE_MAIL.search(re.sub(r"(?i)\babout .*", "", which)) or re.search(
        r"(?i) (?:and|or|then|permanently|forever|for good)\b", which
    ):
        return None
    is_ours = bool(_NAMES_MAIL.search(which) or re.search(r"(?i)(?:latest|newest) one from", which))
    if which and not re.fullmatch(_POINTER, which, re.IGNORECASE):
        return {"which": which} if is_ours or about_mail or await _is_listed(ctx, which) else None
    if not (is_ours or _follows_mail(ctx) or (about_mail and (await in_view(ctx)).it)):
        return None
    try:
        handle = await pointed_at(ctx, which)
    except MuninnError:
        handle = None  # the action says what is wrong
    return {"which": which} | ({"pinned_mail": asdict(handle)} if handle else {})


async def _is_listed(ctx: Context, description: str) -> bool:
    """Whether the words fit a mail that was shown a moment ago."""
    if not _follows_mail(ctx) or not terms("TEXT", description):
        return False
    view = await in_view(ctx)
    return any(
        mail.handle in (view.current, *view.listed) for mail in await _if_reachable(ctx, fitting, description) or []
    )


async def _if_reachable(ctx: Context, look: Callable[[Context, str], Awaitable[T]], words: str) -> T | None:
    """Looks in the mailbox before any call has passed the gate, and so only where reading would be allowed."""
    if ctx.message.shared or not (await permissions(ctx)).allows(capability.actions["read"]):
        return None
    try:
        return await look(ctx, words)
    except MuninnError:
        return None


@capability.reflex(
    r"(?:check|show(?: me)?|list|read(?: me)?|open|refresh|get|what(?:'?s| is) in) (?:my |the )?(?:(?P<unread>new|unread) |latest |recent )?(?:(?P<place>[\w-]+) )??(?:e-?mails|mails|inbox|(?<!the )(?<!latest )(?<!recent )(?:e-?)?mail)(?: from (?P<day>today|yesterday))?",
    rf"(?:(?:do i have|have i(?: got| had| received)?|did i get|is there|are there|got) )?(?:any|how many) (?:(?P<unread>new|unread) )?{_MAIL}(?: do i have| have i got| are there| come in)?(?: (?P<day>today|yesterday))?",
    rf"(?:do i have |have i got |(?=new|unread))(?:(?P<unread>new|unread) )?{_MAIL}(?<!^new email)",
    rf"(?:what|which) (?:(?P<unread>new|unread) )?{_MAIL} (?:do i have|have i got|came in|have come in)(?: (?P<day>today|yesterday))?",
    rf"(?:(?:is there |have i got )?any(?:thing)?|what(?:'?s| is)) (?P<unread>new|unread)(?: messages)? in (?:my|the) {_MAIL}",
    r"(?:who(?:'?s| has)?|has any(?:one|body)) e-?mailed(?: me)?(?: (?P<day>today|yesterday))?(?P<unread>)",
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
    rf"(?:add|put) (?P<which>{_POINTER}) (?:to|in|on) (?:my|the) (?:calendar|diary)",
    rf"(?:(?:find|are there) )?(?:the )?{_EVENTS} in (?P<which>{_POINTER})",
)
async def _appointment_in_this_one(ctx: Context, match: re.Match[str]) -> Call | None:
    target = await _target(ctx, match["which"])
    handle = target and target.get("pinned_mail")
    return Call("email_extract_events", {"pinned_mail": handle}) if handle else None


@capability.reflex(
    r"(?!.*\d)(?=.*\be-?mail\b)(?:(?:find|get|read|check|look|take) .* and )?(?:add|put) .*(?:to|in|on|into) (?:my|the|our) (?:calendar|diary)"
)
async def _appointment_in_a_named_one(ctx: Context, match: re.Match[str]) -> Call | None:
    mail = await _if_reachable(ctx, spoken_of, re.sub(r"(?i)\b(?:calendar|diary)$", "", match[0]))
    return Call("email_extract_events", {"pinned_mail": asdict(mail.handle)}) if mail else None


@capability.reflex(rf"(?:(?:only )?add|only) (?P<which>{_POINTER})(?: only)?(?: to (?:my|the) calendar)?")
async def _one_proposal(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("email_extract_events")
    proposed = last.receipt.subject["proposed"] if last else []
    number = position(match["which"]) or (len(proposed) == 1)
    return Call(**proposed[number - 1]) if 0 < number <= len(proposed) else None


@capability.reflex(
    rf"search (?:in |through )?my {_MAIL} for (?P<words>.+)",
    rf"(?:find|search for|look for) (?P<words>.+) in my {_MAIL}",
    r"(?:find|search for|show(?: me)?|list|(?:do i have |did i get |is there |are there |have i (?:got|had) )?(?:any|an)) (?:my |the |all )?(?:e-?)?mails? (?:from (?P<sender>.+?))? ?(?:about (?P<words>.+))?",
    r"(?:has|did) (?P<sender>.+?) (?:e-?mail(?:ed)?|mailed)(?: me)?(?: back)?(?: yet)?",
    rf"(?:(?:did i get|is there) )?(?:anything|an? {NOUN}) from (?P<sender>.+) in (?:my|the) {_MAIL}",
    r"(?:find|search for|look for|dig out) (?:the|that|my) (?P<words>.+) (?:e-?)?mail",
)
async def _search(ctx: Context, match: re.Match[str]) -> Call | None:
    args = _given(match, "sender", "words")
    sender = args.get("sender", "")
    if re.search(r"(?i)\b(?:i|we|you|any\w+|some\w+|week|month)\b", sender) or (sender and ctx.times.split(sender)[1]):
        return None
    return Call("email_search", args) if args else None


@capability.reflex(
    rf"(?:read|open|show|summari[sz]e|pull up|bring up|check|look at)(?: me| out)? {_ONE}{_IN_MY_MAIL}(?: to me| out| again)?",
    rf"what (?:does|did) {_ONE} (?:say|want|write|send)(?: in (?:that|the|his|her|their)(?: \w+)? (?P<inbox>(?:e-?)?mail))?",
    rf"what(?:'?s| is| was) (?:in {_ONE}|(?P<about>.+ (?:e-?)?mail(?: from .+)?) about)",
    r"(?P<which>next)(?: one)?",
)
async def _read(ctx: Context, match: re.Match[str]) -> Call | None:
    which = match["which"] or match["about"]
    which = {"he": "it", "she": "it", "they": "it", "next": "the next one"}.get(which.lower(), which)
    target = await _target(ctx, which, about_mail=bool(_given(match, "inbox")))
    return Call("email_read", target) if target else None


@capability.reflex(
    r"(?:what|when|where|who|which|how (?!many|do|can|to)|find(?: out)? (?:the|what|when|how)|according to)\b"
    r"(?!.*\b(?:add?ress|mails|emails|sent|i e-?mail)\b)(?!.* (?:of|for|is) \S+ e-?mail$).*\be-?mail(?:ed)?\b(?!.* and (?!what|when|how)).*",
    r"(?:check|read|open|look (?:at|in)) .*\be-?mail\b.* (?:and (?:tell me|see|find out)|to (?:see|find out)) .+",
)
async def _question_about_a_mail(ctx: Context, match: re.Match[str]) -> Call | None:
    """The answer is in the mail, which is shown word for word."""
    if re.match(r"(?i)what(?:'?s| is) \S+(?: \S+)? e-?mail$", match[0]):
        return None  # asks for an address
    mail = await _if_reachable(ctx, spoken_of, match[0])
    return Call("email_read", {"pinned_mail": asdict(mail.handle)}) if mail else None


@capability.reflex(
    *with_asides(
        rf"(?P<archive>archive|file away) {_ONE}{_IN_MY_MAIL}",
        rf"(?:move|put|send|stick|file) {_ONE} (?:to|in|into) (?:the |my )?(?:(?P<archive>archives?)|trash|bin)(?: folder)?",
        rf"(?:delete|erase) {_ONE} (?P<permanent>permanently|for good|forever)",
        rf"(?P<permanent>permanently) (?:delete|erase) {_ONE}",
        rf"(?:trash|bin|delete|remove|get rid of|throw away|chuck) {_ONE}{_IN_MY_MAIL}",
        rf"{_ONE} can (?:go in(?:to)? the (?:bin|trash)|be (?:(?P<archive>archived)|deleted|binned))",
        rf"(?P<mark>mark) {_ONE} (?:as )?(?P<unread>un)?read(?: again)?",
    )
)
async def _file(ctx: Context, match: re.Match[str]) -> Call | None:
    action = next(iter(_given(match, "archive", "mark")), "delete")
    if match["remark"] and re.fullmatch(_POINTER, match["which"], re.IGNORECASE) and not _follows_mail(ctx):
        return None  # "it" is in the remark
    target = await _target(ctx, match["which"], about_mail=action != "delete" or bool(_given(match, "inbox")))
    return (
        Call(f"email_{action}", target | dict.fromkeys(_given(match, "permanent", "unread"), True)) if target else None
    )


@capability.reflex(
    r"mark (?:(?:all|everything)(?: of| in)? )?(?:my |the )?(?:unread |new |whole )?(?:e-?mails|mails|inbox|messages) (?:as )?read",
    r"mark (?:all(?: (?:my )?(?:e-?)?mail)?|everything) (?:as )?read",
)
async def _mark_all(_ctx: Context, _match: re.Match[str]) -> Call:
    return Call("email_mark_all", {})


@capability.reflex(
    rf"{_REPLY}(?P<everyone>(?: to)?[ -](?:all|everyone))?(?: to {_ONE})??{SAYING}",
    rf"{_REPLY}(?P<everyone>(?: to)?[ -](?:all|everyone))?(?: to (?P<which>{_POINTER}|\S+|.+ (?:e-?)?mail))?",
    rf"(?:{_REPLY}|answer)(?: to)?(?: {_ONE})? with (?!an? |the ){BODY}",
    rf"answer (?P<which>{_POINTER}|.+? (?:e-?)?mail|\w+(?=:| saying)){SAYING}",
    rf"{_REPLY} (?P<body>yes|no|thanks) to {_ONE}",
    rf"{_REPLY},? (?P<which>)(?P<body>(?:yes|no|ok|okay|sure|sorry|thanks?|sounds|i|we|[\"“])\b.*)",
)
async def _reply(ctx: Context, match: re.Match[str]) -> Call | None:
    target = await _target(ctx, match["which"] or "", about_mail=True)
    everyone = dict.fromkeys(_given(match, "everyone"), True)
    return Call("email_reply", target | dictated(ctx, match) | everyone) if target else None


@capability.reflex(
    rf"(?:tell (?:him|her|them)|let (?:him|her|them) know) (?:that )?{BODY}", r"say (?P<body>(?:yes|no|thanks?)\b.*)"
)
async def _tell_them(ctx: Context, match: re.Match[str]) -> Call | None:
    return await _reply_to_it(ctx, match)


async def _reply_to_it(ctx: Context, match: re.Match[str]) -> Call | None:
    target = await _target(ctx, "it")
    return Call("email_reply", target | dictated(ctx, match)) if target and "pinned_mail" in target else None


@capability.reflex(
    rf"(?P<verb>forward|fwd|send|pass) {_ONE} (?:on |over |along )?to {_WHO}(?:{SAYING})?",
    r"(?P<verb>forward) (?P<to>[\w@.+-]+) (?P<which>(?:the|that) .*(?:e-?)?mail.*)",
)
async def _forward(ctx: Context, match: re.Match[str]) -> Call | None:
    which, forwards = match["which"], match["verb"].lower() in ("forward", "fwd")
    if not forwards and not re.match(r"(?i)(?:it|the|that|this|\S+'s)\b", which):
        return None  # "send a mail to Sam"
    target = await _target(ctx, which, about_mail=forwards)
    return Call("email_forward", target | _given(match, "to") | dictated(ctx, match)) if target else None


@capability.reflex(
    rf"(?:e-?mail|mail|write to|(?:send|write|compose|draft|shoot) (?:{_A_MAIL}|(?:e-?)?mail) to) {_WHO}{_COPIES}{_TOPIC}{SAYING}",
    rf"(?:send|shoot|write|drop) {_WHO} {_A_MAIL}{_COPIES}{_TOPIC}(?:{SAYING})?",
    rf"drop {_WHO} a (?:quick )?line{SAYING}",
    rf"(?:tell|let) {_WHO}(?: know)? (?:by|via|over|in an) e-?mail,? (?:that )?{BODY}",
    rf"(?:send|write|compose|draft) (?:{_A_MAIL}|(?:e-?)?mail) to {_WHO}",
    r"(?:e-?mail|mail) (?P<to>[\w@.+-]+)",
)
async def _send(ctx: Context, match: re.Match[str]) -> Call | None:
    args = _given(match, "to", "cc", "bcc", "subject") | dictated(ctx, match)
    if args["to"].lower() in ("him", "her", "them"):
        last = ctx.just_did("contacts_search", "contacts_add")
        name = last and last.receipt.subject.get("name")
        return Call("email_send", args | {"to": name}) if name else await _reply_to_it(ctx, match)
    if re.match(
        r"(?i)(?:it|this|that|him|her|them|is|was|from|about|address|accounts?|folders?)\b|.*\b(?:file|list|\w+\.(?:txt|md))$",
        args["to"],
    ):
        return None
    return Call("email_send", args)
