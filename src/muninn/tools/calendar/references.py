"""The ways that people plainly ask about, or change, what is already in the calendar.
A sentence with no calendar word in it is taken only when it names an entry that exists."""

import re

from muninn.toolbox import Call, Context
from muninn.toolbox.context import Step
from muninn.tools.calendar.entries import Item, Kind
from muninn.tools.calendar.feature import capability
from muninn.tools.calendar.naming import is_period, named, split_period
from muninn.tools.calendar.reflexes import CALENDAR
from muninn.when import UnclearTime, parse_duration
from muninn.words import key_words, with_digits

_MADE = ("calendar_remind", "calendar_timer", "calendar_add", "calendar_move", "calendar_snooze", "calendar_warn", "calendar_share", "calendar_import")  # fmt: skip
_SHOWN = ("calendar_find", "calendar_list", "calendar_free")
_THAT = r"(?:that|it|this)(?: one| event| reminder| appointment)?"


def _last(ctx: Context, *tools: str) -> Step | None:
    step = ctx.just_did(*tools or (*_MADE, *_SHOWN))
    return step if step and "id" in step.receipt.subject else None


async def _existing(ctx: Context, what: str) -> list[Item]:
    try:
        return (await named(ctx, what)).items if key_words(what) and "list" not in what.lower().split() else []
    except UnclearTime:
        return []


async def _target(ctx: Context, what: str) -> dict[str, object] | None:
    """The arguments that pick out what these words name."""
    if not re.fullmatch(_THAT, what, re.IGNORECASE):
        return {"what": what} if await _existing(ctx, what) else None
    last = _last(ctx)
    return {"what": last.receipt.subject["day"], "pinned_id": last.receipt.subject["id"]} if last else None


@capability.reflex(
    r"(?:(?:no|wait|sorry|actually),? )*(?:(?:make (?:that|it)|(?:can we|let'?s) (?:do|make it)|(?:change|move|push) (?:that|it) to|i meant?|it'?s) )?(?P<instead>.+?)(?: instead)?(?:,? not .+)?"
)
async def _correct(ctx: Context, match: re.Match[str]) -> Call | list[Call] | None:
    if not (last := _last(ctx, *_MADE)) or not last.receipt.undo:
        return None
    subject, instead = last.receipt.subject, with_digits(match["instead"])
    if last.call.tool == "calendar_timer":
        length = re.sub(r"[\d.]+", instead, with_digits(subject["length"]), count=1) if instead.isdecimal() else instead
        call = Call("calendar_timer", {"length": length, "label": subject["label"]})
        return [last.receipt.undo, call] if parse_duration(length) else None
    shift = re.fullmatch(r"(.+) (?:earlier|later)", instead)
    is_length = parse_duration(shift[1]) if shift else last.call.tool != "calendar_add" and parse_duration(instead)
    if not ctx.times.understands(instead) and not is_length:
        return None
    return Call(
        "calendar_move", {"what": subject["day"], "to": instead, "pinned_id": subject["id"], "pinned_series": True}
    )


@capability.reflex(
    r"(?P<verb>move|push|shift|reschedule|postpone|change|bring|delay|put) (?P<rest>.+)",
    r"(?P<verb>repeat) (?P<rest>.+)",
)
async def _move(ctx: Context, match: re.Match[str]) -> Call | None:
    verb, rest = match["verb"].lower(), match["rest"]
    readings = [
        (rest[: joint.start()], rest[joint.end() :])
        for joint in re.finditer(
            r"(?i)(?: back| forward)? (?:to|until|till|for) | (?=every |daily|weekly|monthly)", rest
        )
        if ctx.times.understands(rest[joint.end() :]) and verb != "put"
    ]
    shift = re.fullmatch(
        r"(?i)(.+?)(?: (back|forward|by))(?: by)? (.+)|(.+?) ((?:an?|half|\d+) .+) (later|earlier)", rest
    )
    if shift and parse_duration(length := shift[3] or shift[5]):
        earlier = (shift[2] or shift[6]).lower() in ("forward", "earlier")
        readings.append((shift[1] or shift[4], f"{length} {'earlier' if earlier else 'later'}"))
    for what, to in readings:
        if target := await _target(ctx, re.sub(r"(?i) from (?=\d|\w+day)", " on ", what)):
            return Call("calendar_move", {**target, "to": to})
    return None


@capability.reflex(
    r"(?:remind|alert|warn|notify) (?:me|us) (?P<before>.+) (?:before|ahead of)(?: (?P<what>.+?))?(?: instead)?",
    r"(?:remind|alert|warn|notify) (?:me|us) (?:about|of) (?P<what>.+?) (?P<before>(?:an?|the|half|\d+|one|two|three|ten) .+) (?:before|ahead|in advance)",
    r"(?:turn off|switch off|mute|no) (?:the )?(?:reminders|alerts) for (?P<what>.+)(?P<before>)",
)
async def _warn(ctx: Context, match: re.Match[str]) -> Call | None:
    what, before = match["what"] or "it", match["before"] or "none"
    if before != "none" and not parse_duration(re.sub(r"(?i)^the | before", " a ", before).strip()):
        return None
    target = await _target(ctx, what)
    events = "pinned_id" in (target or {}) or any(item.kind is Kind.EVENT for item in await _existing(ctx, what))
    return Call("calendar_warn", {**target, "before": before}) if target and events else None


@capability.reflex(
    r"(?P<verb>cancel|delete|remove|stop|clear|scrap|kill|turn off|get rid of|skip) (?P<what>(?:(?! list).)*\b(?P<plainly>reminder|timer|alarm|appointment|event)s?\b(?:(?! list).)*)",
    rf"(?P<verb>cancel|delete|remove|take) (?P<what>.+) (?P<plainly>from|off|out of|in|on) {CALENDAR}",
    r"(?P<verb>cancel|delete|call off|skip) (?P<what>.+)(?P<plainly>)",
    r"(?P<verb>stop) reminding (?:me|us) (?:to|about) (?P<what>.+)(?P<plainly>)",
    r"(?P<verb>no need to remind (?:me|us) (?:to|about)|(?:i|we) (?:don'?t|no longer) need (?=.*reminder))(?: )?(?P<what>.+) (?:any ?more|after all)(?P<plainly>)",
)
async def _cancel(ctx: Context, match: re.Match[str]) -> Call | None:
    what, once = match["what"], {"pinned_series": False} if match["verb"].lower() == "skip" else {}
    if re.fullmatch(_THAT, what, re.IGNORECASE):
        target = await _target(ctx, what)
        target = target or ({"what": what} if match["plainly"] else None)
    elif match["plainly"]:
        target = {"what": what}
    else:  # "delete everything" or "skip the next one" may well be about something else
        words = re.sub(r"(?i)\b(?:all|every\w*|both|one|next|whole)\b", "", split_period(ctx, what)[0])
        target = await _target(ctx, what) if key_words(words) else None
    return Call("calendar_cancel", target | once) if target else None


@capability.reflex(rf"clear {CALENDAR} (?P<when>.+)")
async def _clear(ctx: Context, match: re.Match[str]) -> Call | None:
    return Call("calendar_cancel", {"what": f"all events {match['when']}"}) if is_period(ctx, match["when"]) else None


@capability.reflex(
    r"share (?P<what>.+?)(?: with (?:the family|everyone))?",
    r"(?:keep|make) (?P<what>.+) (?P<scope>private|public|shared)",
)
async def _share(ctx: Context, match: re.Match[str]) -> Call | None:
    if re.fullmatch(_THAT, match["what"], re.IGNORECASE):
        ids = [last.receipt.subject["id"]] if (last := _last(ctx)) else []
    else:
        ids = [item.id for item in await _existing(ctx, match["what"])]
    shared = match.groupdict().get("scope", "").lower() != "private"
    return Call("calendar_share", {"entry_id": ids[0], "shared": shared}) if len(set(ids)) == 1 else None


@capability.reflex(
    r"(?:what|which|show|list|read|tell|any|do i have any|have i got any)(?: me| are| out| all| my| the)* (?P<kind>reminders|timers|alarms|appointments|events|meetings|plans)"
    r"(?: do i have| have i got| are there| are| have i)?(?: set| running| coming up)?(?: (?P<when>.+))?",
    r"how (?:long|much time)(?: is|'?s)?(?: left)? on (?:the|my)(?: \w+)? (?P<kind>timer)(?P<when>)",
    rf"(?:what(?:'?s| is) (?:on|in)|show(?: me)?|read(?: me)?|check|(?:is there )?anything (?:on|in)) (?:{CALENDAR}|(?:my|our|the) agenda)(?: (?P<when>.+))?",
    r"(?:what(?:'?s| is) (?:on|planned|(?:my|our) (?:schedule|agenda)(?: like)?)|what (?:do (?:i|we) have|have (?:i|we) got)(?: on| planned)?|what (?:am i|are we) doing|(?:do (?:i|we) have|have (?:i|we) got) anything(?: on| planned)?) (?P<when>.+)",
    r"what(?:'?s| is) coming up(?: (?P<when>.+))?",
    r"what (?:do (?:i|we) have|have (?:i|we) got) (?:on|coming up)(?P<when>)",
)
async def _list(ctx: Context, match: re.Match[str]) -> Call | None:
    when, kind = match["when"] or "", match.groupdict().get("kind")
    return (
        Call("calendar_list", {"when": when} | ({"pinned_kind": kind} if kind else {}))
        if not when or is_period(ctx, when)
        else None
    )


@capability.reflex(r"(?:am i|are we) (?:free|available) (?P<when>.+)")
async def _free(ctx: Context, match: re.Match[str]) -> Call | None:
    return Call("calendar_free", {"when": match["when"]}) if is_period(ctx, match["when"]) else None


@capability.reflex(r"(?:am i|are we) busy (?P<when>.+)")
async def _busy(ctx: Context, match: re.Match[str]) -> Call | None:
    return Call("calendar_list", {"when": match["when"]}) if is_period(ctx, match["when"]) else None


@capability.reflex(
    r"(?P<asks>when|what time|what day|where)(?:'?s| is| are| do (?:i|we) have) (?P<what>.+?)(?: set for| due| again| on)?"
)
async def _find(ctx: Context, match: re.Match[str]) -> Call | None:
    items = await _existing(ctx, match["what"])
    if match["asks"].lower() == "where":
        items = [item for item in items if item.on.location]
    if not re.search(r"(?i)reminder|alarm|timer", match["what"]):
        # "When is Mum's birthday" is not answered by a reminder to buy a present for it.
        items = [
            item
            for item in items
            if item.kind is Kind.EVENT or len(key_words(item.on.title)) <= len(key_words(match["what"]))
        ]
    return Call("calendar_find", {"what": match["what"]}) if items else None
