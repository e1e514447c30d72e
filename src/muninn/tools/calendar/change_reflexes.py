"""The ways that people plainly change what is already in the calendar.
A sentence with no calendar word in it is taken only when it names an entry that exists."""

import re
from collections.abc import Iterator
from typing import Any

from muninn.phrasing import INSTEAD, SORRY, THEN, place_in_list, with_asides
from muninn.toolbox import Call, Context
from muninn.tools.calendar.add_reflexes import like_the_last
from muninn.tools.calendar.entries import Kind
from muninn.tools.calendar.feature import CALENDAR, capability
from muninn.tools.calendar.naming import is_period, split_period, spoken_of
from muninn.tools.calendar.pointing import MADE, SHOWN, THAT, entries_of, existing, last_step, plainly_named, target
from muninn.tools.calendar.retiming import is_new_time, shift_in
from muninn.when import parse_duration
from muninn.words import key_words, with_digits

_MAKE_IT = (
    r"make (?:that|it)|(?:can we|let'?s) (?:do|make it|say)|(?:change|move|push) (?:that|it|the (?:time|day|date)) to"
    r"|i (?:meant?|said)|it'?s|(?:(?:it|that) )?should (?:be|have been)"
)
_MOVE = r"move|push|shift|bump|reschedule|rearrange|postpone|change|switch|swap|update|bring|delay|put|repeat"
_MOVED = r"(?:moved|changed|rescheduled|rearranged|postponed|pushed|bumped|shifted|put|brought|switched|to (?:move|shift|push|change|reschedule))"
_UPDATE_IT = rf"{THEN}(?:update|change|move|fix|amend) (?:it|that|{CALENDAR})(?: in {CALENDAR})?"
_CANCEL = r"cancel|cancle|delete|remove|scrap|ditch|drop|bin|get rid of|call off|skip"
_KIND = r"\b(?:reminder|timer|alarm|appointment|event)s?\b"
# Any other word after it makes another thing: "the alarm code", "the event photos".
_ENDS_A_NAME = r"(?=$|[,;.]| [-–—\d]| (?:to|for|about|at|on|in|with|from|of|that|called|named|set|i|we|you|this|next|today|tonight|tomorrow|\w+day|every|and|so|as|because|cos|since|now|too)\b)"
_LENGTH = r"(?:an?|half|\d+|one|two|three|five|ten|fifteen|twenty|thirty) .+?"
_TIMER = r"(?:the|my|that) (?:\w+ )?timer|it|that"


@capability.reflex(
    *with_asides(
        rf"make (?P<what>.+?) (?P<by>{_LENGTH}) (?P<way>longer|shorter)",
        r"(?P<way>extend|lengthen|shorten|cut) (?P<what>.+?) by (?P<by>.+?)",
        r"(?:extend|lengthen|shorten|cut|change the (?:length|duration) of) (?P<what>.+?) (?:down )?to (?P<length>.+?)",
        rf"(?:make|change) (?P<what>.+?) (?:to )?(?:last |be )?(?P<length>{_LENGTH})(?: long)?(?: instead)?(?:,? not .+)?",
        r"(?P<what>.+?)(?:'s| is| will be| lasts| will last| should (?:be|last))(?: only| actually)? (?P<length>.+?) long",
        r"(?:extend|make|change) (?P<what>.+?) (?:(?:to )?(?:end|finish) at|(?:(?:run|go on|last) )?(?:until|till)) (?P<end>.+?)(?: instead)?",
        r"(?:extend|change the end(?: time)? of) (?P<what>.+?) to (?P<end>.+?)",
        r"(?P<what>it|that) (?:(?:ends|finishes) at|(?:runs|goes on|lasts) (?:until|till)) (?P<end>.+?)",
    )
)
async def _resize(ctx: Context, match: re.Match[str]) -> Call | None:
    words = match.groupdict()
    if end := words.get("end"):
        to, readable = f"ending {end}", ctx.times.understands(end) and not ctx.times.parse(end).has_day
    elif by := words.get("by"):
        way = "shorter" if re.match("(?i)short|cut", match["way"]) else "longer"
        to, readable = f"{by} {way}", bool(parse_duration(by))
    else:
        to, readable = f"lasting {match['length']}", bool(parse_duration(match["length"]))
    found = await _event_named(ctx, match["what"], match["remark"]) if readable else None
    return Call("calendar_move", {**found, "to": to}) if found else None


async def _event_named(ctx: Context, what: str, remark: str | None = None) -> dict[str, Any] | None:
    found = await target(ctx, what, remark)
    return found if any(item.kind is Kind.EVENT for item in await entries_of(ctx, found)) else None


@capability.reflex(*with_asides(rf"{SORRY}(?:(?P<plainly>{_MAKE_IT}) )?(?P<instead>.+?){INSTEAD}"))
async def _correct(ctx: Context, match: re.Match[str]) -> Call | list[Call] | None:
    """A bare time corrects what was just made. What was only shown needs a verb."""
    orders = re.match(r"(?i)make|change|move|push", match["plainly"] or "")
    if not (last := last_step(ctx) if orders else last_step(ctx, *MADE)) or (match["remark"] and not orders):
        return None
    subject, instead = last.receipt.subject, with_digits(match["instead"])
    if last.call.tool == "calendar_timer" and last.receipt.undo:
        length = like_the_last(subject["length"], instead)
        call = Call("calendar_timer", {"length": length, "label": subject["label"]})
        return [last.receipt.undo, call] if length else None
    is_length = parse_duration(instead)
    if not (is_new_time(ctx, instead) or is_length or shift_in(instead)):
        return None
    if is_length and not instead.startswith("in ") and await _event_named(ctx, "it"):
        instead = f"lasting {instead}"
    series = {"pinned_series": True} if last.call.tool in MADE else {}
    return Call("calendar_move", {"what": subject["day"], "to": instead, "pinned_id": subject["id"], **series})


@capability.reflex(
    *with_asides(
        rf"(?P<verb>{_MOVE}) (?:the (?:time|day|date) (?:of|for|on) )?(?P<rest>.+?){INSTEAD}",
        r"(?P<verb>make|(?:can|could) we do|let'?s do) (?P<rest>.+?) instead",
        r"(?:(?:can|could) we )?(?P<verb>make|do) (?P<rest>.+? (?:earlier|later))",
        r"(?P<verb>remind) (?:me|us) (?:to|about) (?P<rest>.+?) instead",
    )
)
async def _move(ctx: Context, match: re.Match[str]) -> Call | None:
    for what, to in _moves(ctx, match["verb"].lower(), match["rest"]):
        if found := await target(ctx, re.sub(r"(?i) from (?=\d|\w+day|tomorrow)", " on ", what), match["remark"]):
            return Call("calendar_move", {**found, "to": to})
    return None


def _moves(ctx: Context, verb: str, rest: str) -> Iterator[tuple[str, str]]:
    """Each way to read the words as a thing and its new time."""
    joints = r"(?i)(?: back| forward)? (?:to|until|till|for) | (?=every |daily|weekly|monthly)"
    for joint in re.finditer(joints, rest) if verb != "put" else ():
        if is_new_time(ctx, rest[joint.end() :]):
            yield rest[: joint.start()], rest[joint.end() :]
    for shift in (
        r"(?P<way>back|forward) (?P<what>.+?) by (?P<length>.+)",
        r"(?P<what>.+?) (?P<way>back|forward|by)(?: by)? (?P<length>.+)",
        rf"(?P<what>.+?)(?: back| forward)?(?: to| so it'?s)? (?P<length>{_LENGTH}) (?P<way>later|earlier)",
    ):
        if (found := re.fullmatch(shift, rest, re.IGNORECASE)) and parse_duration(found["length"]):
            earlier = found["way"].lower() in ("forward", "earlier")
            yield found["what"], f"{found['length']} {'earlier' if earlier else 'later'}"
    if not re.fullmatch(_MOVE, verb) and all(apart := ctx.times.split(rest)):
        yield apart


@capability.reflex(
    rf"(?P<news>.+? {_MOVED}\b.*?) (?:to|until|for) (?P<to>.+?)(?: now| instead)?(?P<order>{_UPDATE_IT})?",
    rf"(?P<news>.+?)(?: is|'s)? now (?P<to>.+?)(?:,? (?:not|instead of) [^,]+?)?(?P<order>{_UPDATE_IT})?",
)
async def _has_moved(ctx: Context, match: re.Match[str]) -> Call | None:
    """News of a change. With no order to go with it, the loose name makes the move wait for a yes."""
    news, to = match["news"], match["to"]
    if not is_new_time(ctx, to) or re.search(r"(?i)n't\b|\b(?:not|if|might|may|remind|e?mail|tell|add|put in)\b", news):
        return None
    if match["order"]:
        found = await target(ctx, "it", news)
    else:
        events = [item for item in await spoken_of(ctx, news) if item.kind is Kind.EVENT]
        found = {"what": ctx.times.take_out(news)[0]} if len(events) == 1 else None
    return Call("calendar_move", {**found, "to": to}) if found else None


@capability.reflex(
    *with_asides(
        rf"(?:add|put|stick|pop|chuck) (?P<length>.+?) (?:to|on|onto) (?P<what>{_TIMER})",
        rf"(?:give|extend) (?P<what>{_TIMER}) (?:by )?(?P<length>.+?)",
        r"(?:add|give me) (?P<length>.+?)(?P<what>)",
    )
)
async def _longer(ctx: Context, match: re.Match[str]) -> Call | None:
    length, what = re.sub(r"(?i)\b(?:another|an extra|extra|more)\b ?", "", match["length"]), match["what"] or "it"
    if not parse_duration(length) or not ("timer" in what.lower() or await _timer_in_view(ctx)):
        return None
    if length == match["length"] and not match[0].lower().startswith(("add", "extend")):
        return None  # "put ten minutes on the timer" starts one
    found = await target(ctx, what)
    return Call("calendar_move", {**found, "to": f"{length} later"}) if found else None


@capability.reflex(
    r"rename (?P<what>.+?) (?:to|as) (?P<title>.+)",
    r"(?:change|set) the (?:location|place|venue) (?:(?:of|for) (?P<what>.+?) )?to (?P<location>.+)",
    r"(?P<what>it)(?:'?s| is) (?P<told>at) (?P<location>\D+)",
)
async def _amend(ctx: Context, match: re.Match[str]) -> Call | None:
    words = match.groupdict()
    if "told" in words and (not last_step(ctx, "calendar_add") or ctx.times.understands(match["location"])):
        return None
    found, details = await target(ctx, match["what"] or "it"), words.keys() & {"title", "location"}
    return Call("calendar_amend", found | {name: match[name].strip('"') for name in details}) if found else None


@capability.reflex(
    r"(?:remind|alert|warn|notify) (?:me|us) (?P<before>.+) (?:before|ahead of)(?: (?P<what>.+?))?(?: instead)?",
    rf"(?:remind|alert|warn|notify) (?:me|us) (?:about|of) (?P<what>.+?) (?P<before>the .+|{_LENGTH}) (?:before|ahead|in advance)",
    r"(?:turn off|switch off|mute|no) (?:the )?(?:reminders|alerts) for (?P<what>.+)(?P<before>)",
)
async def _warn(ctx: Context, match: re.Match[str]) -> Call | None:
    what, before = match["what"] or "it", match["before"] or "none"
    if before != "none" and not parse_duration(re.sub(r"(?i)^the | before", " a ", before).strip()):
        return None
    found = await _event_named(ctx, what)
    return Call("calendar_warn", {**found, "before": before}) if found else None


@capability.reflex(
    *with_asides(
        rf"(?:{_CANCEL}|stop|clear|kill|forget(?: about)?|(?:turn|switch) off) (?!.*(?: list|mail))(?P<what>.*?{_KIND}{_ENDS_A_NAME}.*?)(?: (?:from|in) {CALENDAR})?(?P<plainly>)",
        rf"(?:{_CANCEL}|take|clear|wipe|scratch) (?P<what>.+) (?:from|off|out(?: of)?|in|on) {CALENDAR}(?P<plainly>)",
        r"(?:turn|switch|shut) (?P<what>(?:the|my|that) (?:\S+ )?(?:timer|alarm(?<!the alarm))) off(?P<plainly>)",
        rf"(?P<verb>{_CANCEL}) (?P<what>.+?)",
        rf"(?P<verb>take|call) (?P<what>{THAT}) (?:off|out)",
        r"stop reminding (?:me|us) (?:to|about) (?P<what>.+?)(?P<plainly>)",
        r"(?:no need to remind (?:me|us) (?:to|about) |(?:i|we) (?:don'?t|no longer) need (?=.*(?:reminder|timer|alarm)))(?P<what>.+) (?:any ?more|after all)(?P<plainly>)",
    )
)
async def _cancel(ctx: Context, match: re.Match[str]) -> Call | None:
    what, plainly = match["what"], "plainly" in match.groupdict()
    points = (
        re.fullmatch(THAT, what, re.IGNORECASE)
        or (what.lower().endswith(" one") and ctx.just_did(*SHOWN))
        or place_in_list(what)
    )
    if not (plainly or points or await _names_an_entry(ctx, match["verb"], what)):
        return None
    found = await target(ctx, what, match["remark"])
    if not (found or plainly):
        return None
    once = {"pinned_series": False} if match[0].lower().startswith("skip") else {}
    return Call("calendar_cancel", (found or {"what": what}) | once)


@capability.reflex(rf"(?P<verb>{_CANCEL}) (?:both )?(?P<first>.+?) and (?P<second>.+)")
async def _cancel_two(ctx: Context, match: re.Match[str]) -> list[Call] | None:
    both = [match["first"], match["second"]]
    exist = [await _names_an_entry(ctx, match["verb"], what) and await existing(ctx, what) for what in both]
    return [Call("calendar_cancel", {"what": what}) for what in both] if all(exist) else None


async def _names_an_entry(ctx: Context, verb: str, what: str) -> bool:
    """ "Delete everything", "skip the next one" and "remove milk" may well be about something else."""
    if not key_words(re.sub(r"(?i)\b(?:all|every\w*|both|one|next|whole)\b", "", split_period(ctx, what)[0])):
        return False
    return verb.lower() in ("cancel", "call off", "skip") or bool(await plainly_named(ctx, what))


@capability.reflex(
    r"(?:.*[.,!] )?(?:put|bring|add) (?:it|that|them) back(?: in| on)?|(?:restore|reinstate) (?:it|that|them)"
)
async def _put_back(ctx: Context, _match: re.Match[str]) -> Call | None:
    last = ctx.just_did("calendar_cancel")
    return last.receipt.undo if last else None


async def _timer_in_view(ctx: Context) -> dict[str, Any] | None:
    """The timer that was just set or shown."""
    found = await target(ctx, "it")
    items = await entries_of(ctx, found)
    return found if items and items[0].kind is Kind.TIMER else None


@capability.reflex(r"stop|(?:stop|kill|end) (?:it|that)|turn (?:it|that) off")
async def _stop_the_timer(ctx: Context, _match: re.Match[str]) -> Call | None:
    return Call("calendar_cancel", found) if (found := await _timer_in_view(ctx)) else None


@capability.reflex(
    *with_asides(
        rf"(?:clear {CALENDAR}|clear(?: my)?|(?:cancel|clear|delete) everything (?:on|in|from) {CALENDAR}|cancel everything) (?P<when>.+?)"
    )
)
async def _clear(ctx: Context, match: re.Match[str]) -> Call | None:
    return Call("calendar_cancel", {"what": f"all events {match['when']}"}) if is_period(ctx, match["when"]) else None


@capability.reflex(
    r"share (?P<what>.+?)(?: with (?:the family|everyone))?",
    r"(?:keep|make) (?P<what>.+) (?P<scope>private|public|shared)",
)
async def _share(ctx: Context, match: re.Match[str]) -> Call | None:
    if re.fullmatch(THAT, match["what"], re.IGNORECASE):
        ids = [last.receipt.subject["id"]] if (last := last_step(ctx)) else []
    else:
        ids = [item.id for item in await existing(ctx, match["what"])]
    shared = match.groupdict().get("scope", "").lower() != "private"
    return Call("calendar_share", {"entry_id": ids[0], "shared": shared}) if len(set(ids)) == 1 else None
