"""The ways that people plainly ask for reminders and timers."""

import re
from datetime import datetime

from muninn.toolbox import Call, Context
from muninn.tools.calendar.actions import capability
from muninn.when import UnclearTime, parse_duration
from muninn.words import with_digits

_SET = r"(?:set|start|put on|put|make|create|add|give me|i need|get me|(?:can|could) i (?:have|get))(?: up| me)? (?:an? |the )?"
# Left in a reminder's text, these words mean that part of the time was not understood.
_TIME_WORDS = re.compile(
    r"(?i)\b(?:every|daily|weekly|tomorrow|tonight|noon|\d+ ?[ap]m|\d+:\d\d|at \d+|in \d+ \w+|next \w+day|o'?clock)\b"
)


@capability.reflex(
    r"(?P<before>.*?),? ?(?:remind|remnd|remid|nudge|ping) (?:me|us),? ?(?P<rest>.*)",
    rf"(?P<before>)(?:{_SET}reminder|reminder)[:,]? ?(?P<rest>.*)",
    r"(?P<before>)(?:don'?t|do not) let (?:me|us) forget (?P<rest>.+)",
)
async def _remind(ctx: Context, match: re.Match[str]) -> Call | None:
    if match["before"] and not ctx.times.understands(match["before"]):
        return None
    words, when = ctx.times.split(f"{match['before']} {match['rest']}")
    if re.match(r"(?i)(?:what|who|where|when|how|which|why|of)\b", words) or _TIME_WORDS.search(words):
        return None
    text = re.sub(r"(?i)^(?:(?:for me |please )?(?:to|that|about|for)\b ?)?(?:i (?:need|have) to )?", "", words)
    return Call("calendar_remind", {"text": text, "when": when})


@capability.reflex(rf"(?:{_SET})?alarm(?: (?P<when>.+))?", r"(?P<wake>wake) (?:me|us)(?: up)?(?: (?P<when>.+))?")
async def _alarm(ctx: Context, match: re.Match[str]) -> Call | None:
    when = match["when"] or ""
    if when and parse_duration(when):
        when = f"in {re.sub(r'(?i)^(?:for|in) ', '', when)}"
    elif when and not ctx.times.understands(when):
        return None
    elif re.search(r"\b[4-9](?::\d\d)?\b(?! ?[ap]\.?m)", with_digits(when)) and not re.search(
        r"(?i)[\d ][ap]\.?m|night|noon|evening", when
    ):
        when = when if "morning" in when.lower() else f"{when} in the morning"  # an alarm at 6 is a morning one
    return Call("calendar_remind", {"text": "wake up" if "wake" in match.groupdict() else "alarm", "when": when})


@capability.reflex(
    rf"(?:{_SET})?(?:(?P<label>[a-z]+) )??timer(?: on)?(?:(?: for| of|,)? (?P<length>.+?))?(?: (?:for|called|named) (?:the |my )?(?P<purpose>[a-z ]+))?",
    rf"(?:{_SET})?(?P<length>.+?)(?P<label>) timer(?: on)?(?: (?:for|called|named) (?:the |my )?(?P<purpose>[a-z ]+))?",
    rf"(?:{_SET})?(?P<length>.+) (?P<label>[a-z]+) timer(?P<purpose>)",
)
async def _timer(_ctx: Context, match: re.Match[str]) -> Call | None:
    length, label = match["length"] or "", match["label"] or match["purpose"] or ""
    unfinished = not length and re.match(_SET, match[0], re.IGNORECASE)
    if not (parse_duration(length) or unfinished) or re.fullmatch(r"(?i)cancel|stop|delete|remove|end", label):
        return None
    return Call("calendar_timer", {"length": length, "label": label})


@capability.reflex(
    r"(?:(?:no|wait|sorry|actually),? )*(?:(?:make (?:that|it)|(?:change|move|push) (?:that|it) to|i meant?) )?(?P<instead>.+?)(?: instead)?(?:,? not .+)?"
)
async def _correct(ctx: Context, match: re.Match[str]) -> list[Call] | None:
    last = ctx.just_did("calendar_remind", "calendar_timer")
    if not last or not last.receipt.undo:
        return None
    subject, instead = last.receipt.subject, with_digits(match["instead"])
    if last.call.tool == "calendar_timer":
        length = re.sub(r"[\d.]+", instead, with_digits(subject["length"]), count=1) if instead.isdecimal() else instead
        call = Call("calendar_timer", {"length": length, "label": subject["label"]})
        return [last.receipt.undo, call] if parse_duration(length) else None
    when = _amended(
        ctx, datetime.fromisoformat(subject["due"]), f"in {instead}" if parse_duration(instead) else instead
    )
    return [last.receipt.undo, Call("calendar_remind", {"text": subject["text"], "when": when})] if when else None


def _amended(ctx: Context, due: datetime, instead: str) -> str | None:
    """A new time keeps the old day and half of the day; a new day keeps the old time."""
    try:
        new = ctx.times.parse(instead)
    except UnclearTime:
        return None
    clock = (new.start if new.has_time else due).time()
    moment = datetime.combine((new.start if new.has_day else due).date(), clock, ctx.now.tzinfo)
    if (
        new.has_time
        and not new.has_day
        and not re.search(r"[ap]\.?m|noon|night|morning|evening|\b(?:1[3-9]|2\d):", instead)
    ):
        readings = [moment.replace(hour=moment.hour % 12 + half) for half in (0, 12)]
        moment = min(readings, key=lambda reading: abs(reading - due))
    return f"{moment:%Y-%m-%d %I:%M %p}" if moment > ctx.now else None


@capability.reflex(
    r"(?:cancel|delete|remove|stop|clear|scrap|kill|turn off|get rid of) (?P<what>(?:(?! list).)*\b(?:reminder|timer|alarm)s?\b(?:(?! list).)*)",
    r"(?:cancel|delete) (?:that|it)",
)
async def _cancel(ctx: Context, match: re.Match[str]) -> Call | None:
    if "what" in match.groupdict():
        return Call("calendar_cancel", match.groupdict())
    last = ctx.just_did("calendar_remind", "calendar_timer")
    return last.receipt.undo if last else None


@capability.reflex(
    r"(?:what|which|show|list|read|tell|any|do i have any|have i got any)(?: me| are| out| all| my| the)* (?:reminders|timers|alarms)"
    r"(?: do i have| have i got| are there| are| have i)?(?: set| running| coming up)?(?: (?P<when>.+))?",
    r"how (?:long|much time)(?: is|'?s)?(?: left)? on (?:the|my)(?: \w+)? timer(?P<when>)",
)
async def _list(ctx: Context, match: re.Match[str]) -> Call | None:
    when = match["when"] or ""
    return Call("calendar_list", {"when": when}) if not when or ctx.times.understands(when) else None
