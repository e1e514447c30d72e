"""The ways that people plainly ask for a new event, reminder or timer."""

import re

from muninn.toolbox import Call, Context
from muninn.tools.calendar.adding import FOR_FAMILY
from muninn.tools.calendar.feature import capability
from muninn.tools.calendar.naming import split_period
from muninn.when import parse_duration
from muninn.words import with_digits

CALENDAR = r"(?:my |our |the )?(?:family |shared |private |household )?(?:calend[ae]r|diary)"
_OCCASION = r"(?:[\w'-]+ ){0,3}(?:appointment|appt|meeting|interview|lesson|check-?up|haircut|(?:lunch|dinner|coffee|drinks|call) with)\b"
_SET = r"(?:set|start|put on|put|make|create|add|give me|i'?d like|need|i (?:need|want|could (?:do with|use))|get me|(?:can|could) i (?:have|get))(?: up| me)? (?:an? |the )?"
# Left in a reminder's text, these words mean that part of the time was not understood.
_TIME_WORDS = re.compile(
    r"(?i)\b(?:every|daily|weekly|tomorrow|tonight|noon|\d+ ?[ap]m|\d+:\d\d|at \d+|in \d+ \w+|next \w+day|o'?clock)\b"
)


@capability.reflex(
    r"(?P<before>.*?),? ?(?:(?:remind|remnd|remid|nudge|ping) (?:me|us)|give me a (?:nudge|shout)),? ?(?P<rest>.*)",
    rf"(?P<before>)(?:{_SET}reminder|(?:new )?reminder)[:,]? ?(?P<rest>.*)",
    r"(?P<before>)(?P<rest>.+), (?:so |can you |please )*remind (?:me|us)",
    r"(?P<before>)(?:don'?t|do not) let (?:me|us) forget (?P<rest>.+)",
)
async def _remind(ctx: Context, match: re.Match[str]) -> Call | None:
    if match["before"] and not ctx.times.understands(match["before"]):
        return None
    words, when = ctx.times.split(f"{match['before']} {match['rest']}")
    if re.match(r"(?i)(?:what|who|where|when|how|which|why|of)\b", words) or _TIME_WORDS.search(words):
        return None
    if re.fullmatch(r"(?i)again|later|(?:about (?:that|it) )again", words):
        return Call("calendar_snooze", {"length": when})
    if re.search(r"(?i)\b(?:minute|min|hour|day|week)s? (?:before|ahead|in advance)", match[0]) and (
        not when or when.endswith("before")
    ):
        return None  # counted from an event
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
    r"snooze(?: (?:that|it|this|the|my))?(?: (?:one|reminder|alarm|timer))?(?: (?P<length>.+))?",
)
async def _snooze(ctx: Context, match: re.Match[str]) -> Call | None:
    length = match["length"] or ""
    readable = (
        not length or parse_duration(length) or ctx.times.understands(re.sub(r"(?i)^(?:until|till?) ", "", length))
    )
    return Call("calendar_snooze", {"length": length}) if readable else None


@capability.reflex(
    rf"(?:add|put|pop|stick|pencil|enter|write) (?P<rest>.+?) (?:to|in|on|into|onto) {CALENDAR}[,:]?(?P<more>(?: .+)?)",
    rf"(?:add|put) (?:to|in|on) {CALENDAR}[,:]? (?P<rest>.+)",
    r"(?:add|create|make|schedule|set up|new) (?:an? )?(?:new )?(?:calendar )?(?:event|entry)[,:]?(?: called| named| for)? (?P<rest>.+)",
    rf"(?:add|create|schedule|set up|book|arrange) (?P<rest>{_OCCASION}.*)",
    r"(?:pencil|book) in (?P<rest>.+)",
    rf"(?P<told>(?:(?:remember|note)(?: that)? )?(?:i|we)(?: have|'ve)(?: got)?) (?!(?:no|not|to|never|had|been|just|already|\w+ed)\b)(?P<rest>{_OCCASION}(?:(?! (?:i|we|but|so|because)\b)[^,;])*)",
)
async def _add(ctx: Context, match: re.Match[str]) -> Call | None:
    said = f"{match['rest']}{match.groupdict().get('more') or ''}"
    said, *notice = re.split(r"(?i),? (?:and remind me|with (?:an? )?reminders?) (?=.+ before$)", said, maxsplit=1)
    said = re.sub(rf"(?i),? (?:privately|{FOR_FAMILY})$", "", said)
    title, when = split_period(ctx, said)
    place = re.fullmatch(r"(?i)(.+) (?:at|in) (\D.*)", said)
    if not when and place:  # "lunch on Friday at 1 at the Crown"
        title, when = ctx.times.split(place[1])
    location = place[2] if place and when and place[2] not in title and place[2] not in when else ""
    if _TIME_WORDS.search(f"{title} {location}") or re.search(r"(?i)\b(?:remind\w*|timer|alarm|list)\b", title):
        return None
    if not when and ("told" in match.groupdict() or not re.search(r"(?i)calendar|diary|event|appointment", match[0])):
        return None
    if re.fullmatch(r"(?i)it|th(?:at|is|ose|em)(?: one)?|the \w+ one", title):
        return None  # it points at something else, such as a mail
    args = {"title": re.sub(r"(?i)^an? ", "", title), "when": when}
    extras = {"location": location, "pinned_reminders": "".join(notice)}
    return Call("calendar_add", args | {name: value for name, value in extras.items() if value})


@capability.reflex(
    rf"(?:{_SET})?(?:one |a |two )?timers?(?:,? one)? for (?P<first>.+?),? and (?:another|one|a second)(?: one| timer)? for (?P<second>.+)"
)
async def _two_timers(_ctx: Context, match: re.Match[str]) -> list[Call] | None:
    first, second = with_digits(match["first"]), with_digits(match["second"])
    lengths = [first, re.sub(r"[\d.]+", second, first, count=1) if second.isdecimal() else second]
    return [Call("calendar_timer", {"length": each}) for each in lengths] if all(map(parse_duration, lengths)) else None


@capability.reflex(r"(?:turn|switch|shut) (?P<what>(?:the|my|that) (?:\w+ )?timer) off(?:, .+)?")
async def _timer_off(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("calendar_cancel", match.groupdict())
