"""The plain ways to send, answer and forward mail."""

import re

from muninn.toolbox import Call, Context
from muninn.tools.email.accounts import capability
from muninn.tools.email.dictation import BODY, SAYING, dictated
from muninn.tools.email.pointing import ONE, POINTER, given, mail_named

_NOT_A_NAME = r"about|that|saying|to|from|with|asking|telling|letting|thanking|wishing|cc|bcc|subject|tomorrow|at|on|in|every|if|when|back|and (?:ask|tell|say|let|thank|wish|invite|see)"
_WHO = rf"(?P<to>[\w@.+'-]+(?:,? (?!(?:{_NOT_A_NAME})\b)[\w@.+'-]+){{0,4}}?)"
_COPIES = r"(?:,? (?:and )?cc (?P<cc>[\w@.+' -]+?))?(?:,? (?:and )?bcc (?P<bcc>[\w@.+' -]+?))?"
_TOPIC = r"(?:,? (?:about|with (?:the )?subject|subject):? (?P<subject>.+?)(?=,? (?:saying|to say|and say|body)\b|:))?"
_A_MAIL = r"an? (?:new |quick |short )?(?:e-?)?mail"
_REPLY = r"(?:reply|respond|(?:write|get|e-?mail) back|send a reply)"


@capability.reflex(
    rf"{_REPLY}(?P<everyone>(?: to)?[ -](?:all|everyone))?(?: to {ONE})??{SAYING}",
    rf"{_REPLY}(?P<everyone>(?: to)?[ -](?:all|everyone))?(?: to (?P<which>{POINTER}|\S+|.+ (?:e-?)?mail))?",
    rf"(?:{_REPLY}|answer)(?: to)?(?: {ONE})? with (?!an? |the ){BODY}",
    rf"answer (?P<which>{POINTER}|.+? (?:e-?)?mail|\w+(?=:| saying)){SAYING}",
    rf"{_REPLY} (?P<body>yes|no|thanks) to {ONE}",
    rf"{_REPLY},? (?P<which>)(?P<body>(?:yes|no|ok|okay|sure|sorry|thanks?|sounds|i|we|[\"“])\b.*)",
)
async def _reply(ctx: Context, match: re.Match[str]) -> Call | None:
    if re.match(r"(?i)(?:me|us|you|work|sleep|bed)\b(?!.*mail)", match["which"] or ""):
        return None  # "get back to me" is said to Muninn
    target = await mail_named(ctx, match["which"] or "", about_mail=True)
    everyone = dict.fromkeys(given(match, "everyone"), True)
    return Call("email_reply", target | dictated(ctx, match) | everyone) if target else None


@capability.reflex(
    rf"(?:tell (?:him|her|them)|let (?:him|her|them) know) (?:that )?{BODY}", r"say (?P<body>(?:yes|no|thanks?)\b.*)"
)
async def _tell_them(ctx: Context, match: re.Match[str]) -> Call | None:
    return await _reply_to_it(ctx, match)


async def _reply_to_it(ctx: Context, match: re.Match[str]) -> Call | None:
    target = await mail_named(ctx, "it")
    return Call("email_reply", target | dictated(ctx, match)) if target and "pinned_mail" in target else None


@capability.reflex(
    rf"(?P<verb>forward|fwd|send|pass) {ONE} (?:on |over |along )?to {_WHO}(?:{SAYING})?",
    r"(?P<verb>forward) (?P<to>[\w@.+-]+) (?P<which>(?:the|that) .*(?:e-?)?mail.*)",
)
async def _forward(ctx: Context, match: re.Match[str]) -> Call | None:
    which, forwards = match["which"], match["verb"].lower() in ("forward", "fwd")
    if not forwards and not re.match(r"(?i)(?:it|the|that|this|\S+'s)\b", which):
        return None  # "send a mail to Sam"
    target = await mail_named(ctx, which, about_mail=forwards)
    return Call("email_forward", target | given(match, "to") | dictated(ctx, match)) if target else None


@capability.reflex(
    rf"(?:e-?mail|mail|write to|(?:send|write|compose|draft|shoot) (?:{_A_MAIL}|(?:e-?)?mail) to) {_WHO}{_COPIES}{_TOPIC}{SAYING}",
    rf"(?:i (?:need|want) to )?(?:send|shoot|write|drop) {_WHO} {_A_MAIL}{_COPIES}{_TOPIC}(?:{SAYING})?",
    rf"drop {_WHO} a (?:quick )?line{SAYING}",
    rf"(?:tell|let) {_WHO}(?: know)? (?:by|via|over|in an) e-?mail,? (?:that )?{BODY}",
    rf"(?:send|write|compose|draft) (?:{_A_MAIL}|(?:e-?)?mail) to {_WHO}",
    r"(?:e-?mail|mail) (?P<to>[\w@.+-]+)",
)
async def _send(ctx: Context, match: re.Match[str]) -> Call | None:
    args = given(match, "to", "cc", "bcc", "subject") | dictated(ctx, match)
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
