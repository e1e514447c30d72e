"""The plain ways to look at mail and file it, and follow-ups to what was just shown."""

import re
from dataclasses import asdict

from muninn.phrasing import with_asides
from muninn.toolbox import Call, Context
from muninn.tools.email.accounts import accounts_of, capability, goes_by
from muninn.tools.email.finding import NOUN, fitting, position, spoken_of
from muninn.tools.email.pointing import MAIL, ONE, POINTER, follows_mail, given, if_reachable, mail_named
from muninn.words import key_words, mentions

_IN_MY_MAIL = rf"(?: (?:in|from) (?:my|the) (?P<inbox>{MAIL}))?"
_DIARY = r"(?:my|the|our) (?:calendar|diary)"
_EVENTS = r"(?:any )?(?:new )?(?:appointments|events|invitations|invites)"


@capability.reflex(
    r"(?:check|show(?: me)?|list|read(?: me)?|open|refresh|get|what(?:'?s| is) in) (?:my |the )?(?:(?P<unread>new|unread) |latest |recent )?(?:(?P<place>[\w-]+) )??(?:e-?mails|mails|inbox|(?<!the )(?<!latest )(?<!recent )(?:e-?)?mail)(?: from (?P<day>today|yesterday))?",
    rf"(?:(?:do i have|have i(?: got| had| received)?|did i get|is there|are there|got) )?(?:any|how many) (?:(?P<unread>new|unread) )?{MAIL}(?: do i have| have i got| are there| come in)?(?: (?P<day>today|yesterday))?",
    rf"(?:do i have |have i got |(?=new|unread))(?:(?P<unread>new|unread) )?{MAIL}(?<!^new email)",
    rf"(?:what|which) (?:(?P<unread>new|unread) )?{MAIL} (?:do i have|have i got|came in|have come in)(?: (?P<day>today|yesterday))?",
    rf"(?:(?:is there |have i got )?any(?:thing)?|what(?:'?s| is)) (?P<unread>new|unread)(?: messages)? in (?:my|the) {MAIL}",
    r"(?:who(?:'?s| has)?|has any(?:one|body)) e-?mailed(?: me)?(?: (?P<day>today|yesterday))?(?P<unread>)",
)
async def _list(ctx: Context, match: re.Match[str]) -> Call | None:
    args = given(match, "day") | ({"unread": True} if match["unread"] else {})
    if place := match.groupdict().get("place"):
        if any(goes_by(account, place) for account in accounts_of(ctx.house, ctx.person.id)):
            args["account"] = place
        elif place.lower() in ("sent", "archived", "deleted", "junk", "spam"):
            args["folder"] = place
        else:
            return None
    return Call("email_list", args)


@capability.reflex(
    rf"(?:(?:look|go) through|check|scan|search|(?P<rescan>re-?scan)) my {MAIL} for {_EVENTS}(?P<again> again)?",
    rf"(?:find|extract|get|are there) {_EVENTS} (?:in|from) my {MAIL}",
    rf"{_EVENTS} in my {MAIL}",
    rf"(?P<rescan>re-?scan) my {MAIL}",
)
async def _appointments(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("email_extract_events", {"rescan": True} if given(match, "rescan", "again") else {})


@capability.reflex(
    rf"(?:add|put|pop|stick) (?P<which>{POINTER}) (?:to|in|on|into) {_DIARY}",
    rf"(?:(?:find|are there) )?(?:the )?{_EVENTS} in (?P<which>{POINTER})",
)
async def _appointment_in_this_one(ctx: Context, match: re.Match[str]) -> Call | None:
    target = await mail_named(ctx, match["which"])
    handle = target and target.get("pinned_mail")
    return Call("email_extract_events", {"pinned_mail": handle}) if handle else None


@capability.reflex(rf"(?:add|put|pop|stick) (?:that|this|the) (?P<thing>\w+(?: \w+)?) (?:to|in|on|into) {_DIARY}")
async def _appointment_just_read(ctx: Context, match: re.Match[str]) -> Call | None:
    """ "Put that trip in my calendar", after a mail that speaks of a trip."""
    last = ctx.just_did("email_read", "email_search")
    target = await mail_named(ctx, "it") if last and mentions(last.receipt.text, match["thing"]) else None
    handle = target and target.get("pinned_mail")
    return Call("email_extract_events", {"pinned_mail": handle}) if handle else None


@capability.reflex(
    r"(?!.*\d)(?=.*\be-?mail\b)(?:(?:find|get|read|check|look|take) .* and )?(?:add|put) .*(?:to|in|on|into) (?:my|the|our) (?:calendar|diary)"
)
async def _appointment_in_a_named_one(ctx: Context, match: re.Match[str]) -> Call | None:
    mail = await if_reachable(ctx, spoken_of, re.sub(r"(?i)\b(?:calendar|diary)$", "", match[0]))
    return Call("email_extract_events", {"pinned_mail": asdict(mail.handle)}) if mail else None


@capability.reflex(rf"(?:(?:only )?add|only) (?P<which>{POINTER})(?: only)?(?: to (?:my|the) calendar)?")
async def _one_proposal(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("email_extract_events")
    proposed = last.receipt.subject["proposed"] if last else []
    number = position(match["which"]) or (len(proposed) == 1)
    return Call(**proposed[number - 1]) if 0 < number <= len(proposed) else None


@capability.reflex(
    rf"search (?:in |through )?my {MAIL} for (?P<words>.+)",
    rf"(?:find|search for|look for) (?P<words>.+) in my {MAIL}",
    r"(?:find|search for|show(?: me)?|list|(?:do i have |did i get |is there |are there |have i (?:got|had) )?(?:any|an)) (?:my |the |all )?(?:e-?)?mails? (?:from (?P<sender>.+?))? ?(?:about (?P<words>.+))?",
    r"(?:has|did) (?P<sender>.+?) (?:e-?mail(?:ed)?|mailed)(?: me)?(?: back)?(?: yet)?",
    rf"(?:(?:did i get|is there|do i have|have i (?:got|had)) )?(?:anything|an? {NOUN}) from (?P<sender>.+) in (?:my|the) {MAIL}",
    r"(?:find|search for|look for|dig out) (?:the|that|my) (?P<words>.+) (?:e-?)?mail",
)
async def _search(ctx: Context, match: re.Match[str]) -> Call | None:
    args = given(match, "sender", "words")
    sender = args.get("sender", "")
    names_a_time = sender and ctx.times.split(re.sub(r"(?i) \w+ly$", "", sender))[1]  # "Garden Weekly" names none
    if names_a_time or re.search(r"(?i)\b(?:i|we|you|any\w+|some\w+|week|month)\b", sender):
        return None
    return Call("email_search", args) if args else None


@capability.reflex(
    rf"(?:read|open|show|summari[sz]e|pull up|bring up|check|look at)(?: me| out)? {ONE}{_IN_MY_MAIL}(?: to me| out| again)?",
    rf"what (?:does|did) {ONE} (?:say|want|write|send)(?: in (?:that|the|his|her|their)(?: \w+)? (?P<inbox>(?:e-?)?mail))?",
    rf"what(?:'?s| is| was) (?:in {ONE}|(?P<about>.+ (?:e-?)?mail(?: from .+)?) about)",
    r"(?P<which>next)(?: one)?",
)
async def _read(ctx: Context, match: re.Match[str]) -> Call | None:
    which = match["which"] or match["about"]
    which = {"he": "it", "she": "it", "they": "it", "next": "the next one"}.get(which.lower(), which)
    target = await mail_named(ctx, which, about_mail=bool(given(match, "inbox")))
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
    mail = await if_reachable(ctx, spoken_of, match[0])
    return Call("email_read", {"pinned_mail": asdict(mail.handle)}) if mail else None


@capability.reflex(
    r"(?:what|when|where|which|how)\b[\w ]*? (?:did|does) (?P<who>.+?) (?:say|write|quote|want|ask)\b(?P<topic>.+)",
    r"(?P<who>.+?) (?:sent|wrote|e-?mailed)\b(?P<topic>.+[,;.] (?:what|when|where|which|how|is|do|does)\b.+)",
)
async def _question_about_what_someone_wrote(ctx: Context, match: re.Match[str]) -> Call | None:
    """No mail is mentioned, so both its sender and its subject have to fit."""
    mail = await if_reachable(ctx, spoken_of, match[0])
    if not (mail and key_words(match["who"]) and mentions(str(mail.sender), match["who"])):
        return None
    fits = any(mentions(mail.subject, word) for word in key_words(match["topic"]))
    return Call("email_read", {"pinned_mail": asdict(mail.handle)}) if fits else None


@capability.reflex(
    *with_asides(
        rf"(?P<archive>archive|file away) {ONE}{_IN_MY_MAIL}",
        rf"(?:move|put|send|stick|file) {ONE} (?:to|in|into) (?:the |my )?(?:(?P<archive>archives?)|trash|bin)(?: folder)?",
        rf"(?:delete|erase) {ONE} (?P<permanent>permanently|for good|forever)",
        rf"(?P<permanent>permanently) (?:delete|erase) {ONE}",
        rf"(?:trash|bin|junk|delete|remove|get rid of|throw away|chuck) {ONE}{_IN_MY_MAIL}",
        rf"{ONE} can (?:go in(?:to)? the (?:bin|trash)|be (?:(?P<archive>archived)|deleted|binned))",
        rf"(?P<mark>mark|flag|(?:set|make|keep|leave|put|turn|change)(?=.* unread)) {ONE} (?:as |(?:back )?to (?=un))?(?P<unread>un)?read(?: again)?",
    )
)
async def _file(ctx: Context, match: re.Match[str]) -> Call | None:
    action = next(iter(given(match, "archive", "mark")), "delete")
    if match["remark"] and re.fullmatch(POINTER, match["which"], re.IGNORECASE) and not follows_mail(ctx):
        return None  # "it" is in the remark
    target = await mail_named(ctx, match["which"], about_mail=action != "delete" or bool(given(match, "inbox")))
    return (
        Call(f"email_{action}", target | dict.fromkeys(given(match, "permanent", "unread"), True)) if target else None
    )


@capability.reflex(
    r"mark (?:(?:all|everything)(?: of| in)? )?(?:my |the )?(?:unread |new |whole )?(?:e-?mails|mails|inbox|messages|(?<=unread )(?<!the unread )(?:e-?)?mail) (?:as )?read",
    r"mark (?:all(?: (?:my )?(?:e-?)?mail)?|everything) (?:as )?read",
)
async def _mark_all(_ctx: Context, _match: re.Match[str]) -> Call:
    return Call("email_mark_all", {})


@capability.reflex(
    rf"(?:and )?(?:(?:do )?(?:the )?same (?:for|with|to)|and|also) {ONE}(?: too| as well)?", rf"{ONE} (?:too|as well)"
)
async def _the_same_for_another(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("email_archive", "email_delete", "email_mark")
    if (
        not last
        or not re.match(r"(?i)the |\S+'s ", match["which"])
        or not await if_reachable(ctx, fitting, match["which"])
    ):
        return None
    return Call(last.call.tool, {"which": match["which"]} | ({"unread": True} if last.call.args.get("unread") else {}))
