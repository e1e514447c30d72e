"""The ways that people plainly ask for a new event, reminder or timer."""

import re
from itertools import product

from muninn.phrasing import THEN, is_remark, with_asides, without_reason
from muninn.toolbox import Call, Context
from muninn.tools.calendar.adding import FOR_FAMILY
from muninn.tools.calendar.feature import CALENDAR, capability
from muninn.tools.calendar.naming import split_period
from muninn.when import UnclearTime, parse_duration
from muninn.when.durations import durations_in
from muninn.when.sentences import TIME_WORDS
from muninn.words import mentions, with_digits

SET = r"(?:set|start|put on|put|make|create|add|give me|i'?d like|need|i (?:need|want|could (?:do with|use))|get me|(?:can|could) i (?:have|get))(?: up| me)? (?:an? |the |my )?"
REMIND_ME = (
    r"(?:(?:don'?t forget|remember) to )?(?:re?mi?nd|remid|remine|reminf|nudge|ping|buzz|poke|prompt|shout|alert|(?:shout|holler|yell) at) (?:me|us)"
    r"|(?:give|send) (?:me|us) a (?:nudge|shout|ping|buzz|heads[ -]up|reminder)|(?:don'?t|do not) let (?:me|us) forget"
)
_AN_HOUR = r"(?:\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon|midnight)\b)"
_OFTEN = r"(?:(?P<often>daily|weekly|monthly|yearly) )?"
_REPEATS = re.compile(r"(?i)\b(?:every|each|daily|weekly|monthly)\b")
_BEFORE_A_TASK = re.compile(r"(?i)^(?:for me |please )?(?:(?:to|that|about|for|of|re)\b:? ?)?(?:(?:i|we)(?: need| have|'ve got| mustn'?t forget| must) (?:to )?)?")  # fmt: skip

_OCCASION = r"(?:[\w'-]+ ){0,3}(?:appointment|appt|meeting|interview|lesson|check-?up|haircut|(?:lunch|dinner|coffee|drinks|call) with)\b"
_ENTER = r"(?:add|put|pop|stick|chuck|pencil|enter|write|book|note|mark|jot|save)"
_INTO_CALENDAR = rf"(?:down )?(?:to|in|on|into|onto) {CALENDAR}"
_AROUND_A_TITLE = re.compile(
    r"(?i)^(?:(?:that|(?:me|us) in|called|named|titled|for|as|an?|there'?s|(?:i|we)(?: have|'ve)(?: got)?|(?:i'?m|we'?re)(?: having)?) )+"
    r"|(?: (?:is|are|in|down|for|on))+$"
)
_LABEL = r"(?:for|called|named) (?:the |my )?(?P<purpose>[a-z ]+?)"
_LENGTH = r"(?:about |like |around )?<length>"
_TIMER_FORMS = [
    re.compile(pattern, re.IGNORECASE)
    for request in (
        rf"(?:{SET})?(?:(?P<label>[a-z]+(?: [a-z]+)??) )??timer(?: on)?(?:(?: for| of|[,:])? {_LENGTH})?(?:,? {_LABEL})?",
        rf"(?:{SET})?timer(?: on)? {_LABEL}(?:,| for|, for|:)? {_LENGTH}",
        rf"(?:{SET})?{_LENGTH}(?: on the)?(?: (?P<label>[a-z]+))? timer(?: on)?(?: {_LABEL})?",
        rf"(?:(?:{SET})?count ?down(?: for| of| from)?|time) {_LENGTH}(?: {_LABEL})?",
        rf"(?:tell me|let me know|shout) when {_LENGTH} (?:is|are|has|have) (?:up|passed|gone)",
    )
    for pattern in with_asides(f"(?P<request>{request})")
]
_NO_LABEL = re.compile(
    r"\d|\b(?:cancel|stop|delete|remove|end|extend|pause|change|move|reset|the|my|that|an?|no|for|to|half|quarters?|(?:minute|hour)s?)\b|\b(?:and|of)$"
)


def _names_a_moment(ctx: Context, phrase: str, with_day: bool = False) -> bool:
    try:
        when = ctx.times.parse(phrase)
    except UnclearTime:
        return False
    return when.has_time and (when.has_day or bool(when.rrule) or not with_day)


@capability.reflex(
    rf"(?P<before>.*?),? ?\b(?:{REMIND_ME})[,:]? ?(?P<rest>.*)",
    rf"(?P<before>)(?:{SET}|new )?{_OFTEN}reminder\b[:,]? ?(?P<rest>.*)",
    rf"(?P<before>)(?P<rest>.+?){THEN}(?:{REMIND_ME}|{SET}reminder)(?: (?:about|of|for) (?:it|that))?",
    r"(?P<before>.*?),? ?\b(?P<unsure>tell (?:me|us) (?=(?:(?:at|in) \S+ (?:\w+ )?)?to )|make sure (?:i|we) (?!don|do not|never))(?P<rest>.+)",
)
async def _remind(ctx: Context, match: re.Match[str]) -> Call | None:
    before, remark = match["before"], ""
    if before and not ctx.times.understands(before):
        if not is_remark(before) or TIME_WORDS.search(before) or re.search(r"(?i)\b(?:you|it|that|they)$", before):
            return None
        before, remark = "", re.split(THEN, f"{before} ")[0].strip()
    said = f"{before} {match['rest']}".strip()
    words, when = ctx.times.take_out(plain := without_reason(said))
    if plain != said and not _names_a_moment(ctx, when):
        return None  # the time may be in the reason
    if re.fullmatch(r"for \d+", with_digits(when)) and not said.startswith(when):
        words, when = said, ""  # "book a table for 4"
    if re.match(r"(?i)(?:what|who|where|when|how|which|why|and)\b", words) or re.search(r"(?i)\binstead$", words):
        return None
    may_be_a_question = "unsure" in match.groupdict() or words.lower().startswith("of ")  # "remind me of her name"
    if not when and not re.search(r"(?i)re?mi?n?d|forget", match[0]):
        return None  # "buzz me in", "alert me if the door opens"
    if may_be_a_question and not _names_a_moment(ctx, when):
        return None
    # After "remind me at 2 that …", a second time is part of the message. Anywhere else it was not understood.
    if (_REPEATS if when and said.startswith(when) else TIME_WORDS).search(words):
        return None
    if re.fullmatch(r"(?i)again|later|(?:about (?:that|it) )again", words):
        return Call("calendar_snooze", {"length": when})
    if re.search(r"(?i)\b(?:minute|min|hour|day|week)s? (?:before|after|ahead|in advance)", match[0]) and (
        not when or when.endswith(("before", "after"))
    ):
        return None  # counted from an event
    text = _BEFORE_A_TASK.sub("", words)
    if remark and not (text and _names_a_moment(ctx, when)):
        return None
    if not text and when.lower().startswith("in ") and parse_duration(when[3:]) and "mind" not in match[0].lower():
        return Call("calendar_timer", {"length": when[3:]})  # "buzz me in ten minutes"
    leans_on_it = remark and re.search(r"(?i)\b(?:it|that|him|her|them|some|one)\b", text)
    return Call(
        "calendar_remind", {"text": f"{text} ({remark})" if leans_on_it else text, "when": _as_often(match, when)}
    )


def _as_often(match: re.Match[str], when: str) -> str:
    """In "a daily reminder for 9", a part of the time stands apart."""
    often = match.groupdict().get("often")
    return f"{often} {when}" if often and when and not _REPEATS.search(when) else when


@capability.reflex(rf"(?P<remark>.+?){THEN}(?:{REMIND_ME}|{SET}reminder) (?P<when>.+?)(?: each time| on the day)?")
async def _remind_of_a_remark(ctx: Context, match: re.Match[str]) -> Call | None:
    """ "The rent is due on Friday, remind me at 9" has half of its time in each clause."""
    words, day = ctx.times.take_out(match["remark"])
    when = f"{day} {match['when']}".strip()
    if TIME_WORDS.search(words) or re.search(r"(?i)before|ahead|early", when) or not _names_a_moment(ctx, when):
        return None
    return Call("calendar_remind", {"text": _BEFORE_A_TASK.sub("", words), "when": when})


@capability.reflex(r"remind (?!me\b|us\b)(?P<who>\w+),? (?P<rest>.+)")
async def _remind_another(ctx: Context, match: re.Match[str]) -> Call | None:
    names = [
        person.name for person in await ctx.house.people.all() if person.name.casefold() == match["who"].casefold()
    ]
    words, when = ctx.times.take_out(match["rest"])
    if not names or TIME_WORDS.search(words) or not re.match(r"(?i)(?:to|about) |that ", words):
        return None
    if not when and words.lower().startswith("that "):
        return None  # it may be meant for now, aloud
    return Call("calendar_remind_another", {"who": names[0], "text": words.partition(" ")[2], "when": when})


@capability.reflex(
    *with_asides(
        rf"(?:{SET})?{_OFTEN}alarm(?: (?:to )?(?:go off|ring))?(?: (?P<when>.+?))??(?: (?:called|named|labell?ed|to(?! {_AN_HOUR})) (?P<label>[a-z' ]+?))?",
        r"(?P<wake>wake (?:me|us)(?: up)?|get (?:me|us) up)(?: (?P<when>.+?))??(?: for (?:my|the|our|work|school)\b[a-z ]*)?",
    ),
    rf"(?:i|we)(?: need| have|'ve got) to (?P<wake>be|get|wake) up (?P<when>.+?){THEN}(?:{SET}alarm|wake (?:me|us)(?: up)?)",
)
async def _alarm(ctx: Context, match: re.Match[str]) -> Call | None:
    found, when = match.groupdict(), match["when"] or ""
    if found.get("remark") and (not when or TIME_WORDS.search(match["remark"])):
        return None
    if when and parse_duration(when):
        when = f"in {re.sub(r'(?i)^(?:for|in) ', '', when)}"
    elif when and not ctx.times.understands(when):
        return None
    elif re.search(r"\b[4-9](?::\d\d)?\b(?! ?[ap]\.?m)", with_digits(when)) and not re.search(
        r"(?i)[\d ][ap]\.?m|night|noon|evening|morning", when
    ):
        when = f"{when} in the morning"  # an alarm at 6 is a morning one
    return Call(
        "calendar_remind",
        {"text": found.get("label") or ("wake up" if "wake" in found else "alarm"), "when": _as_often(match, when)},
    )


@capability.reflex(r".*\b(?:timer|count ?down)\b.*|(?:.*, )?(?:time|(?:tell me|let me know|shout) when) .+")
async def _timer(_ctx: Context, match: re.Match[str]) -> Call | None:
    """The length is read first and whole, so that no part of "half an hour" can pass for a label."""
    readings = [(f"{before}<length>{after}", length) for before, length, after in durations_in(match[0])]
    for (sentence, length), form in product(readings or [(match[0], "")], _TIMER_FORMS):
        if not (found := form.fullmatch(sentence)) or (length and "<length>" not in found["request"]):
            continue
        label = found.groupdict().get("label") or found.groupdict().get("purpose") or ""
        is_asked_for = length or (not found["remark"] and re.match(SET, sentence, re.IGNORECASE))
        if is_asked_for and length.lower() != "a second" and not _NO_LABEL.search(with_digits(label)):
            return Call("calendar_timer", {"length": length, "label": label})
    return None


def like_the_last(earlier: str, length: str) -> str | None:
    """A timer's length. A bare "25" after "7 minutes" is in minutes too."""
    if (figure := with_digits(length)).isdecimal():
        length = re.sub(r"[\d.]+", figure, with_digits(earlier), count=1)
    return length if parse_duration(length) else None


@capability.reflex(
    rf"(?:{SET})?(?:one |an? |two )?(?:(?P<one>[a-z]+) )??timers?(?:,? one)? for (?P<first>.+?),? "
    r"and (?:another|one|a second|an?(?= \w+ timer))(?: (?!one|timer)(?P<other>[a-z]+))?(?: one| timer)? for (?P<second>.+)"
)
async def _two_timers(_ctx: Context, match: re.Match[str]) -> list[Call] | None:
    timers = [
        (match["first"], match["one"] or ""),
        (like_the_last(match["first"], match["second"]), match["other"] or ""),
    ]
    if not all(length and parse_duration(length) and not _NO_LABEL.search(label) for length, label in timers):
        return None
    return [Call("calendar_timer", {"length": length, "label": label}) for length, label in timers]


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
    rf"(?P<rest>.+?){THEN}{_ENTER} (?:it|that|this) {_INTO_CALENDAR}(?P<needs_time>)",
    rf"(?P<rest>.*\b(?:appointment|appt|meeting)\b.+?){THEN}(?:add it|(?:put|pencil|book) it in)(?P<needs_time>)",
    r"save the date[:,]? (?P<rest>.+)(?P<needs_time>)",
    rf"{_ENTER} (?P<rest>.+?) {_INTO_CALENDAR}[,:]?(?P<more>(?: .+)?)",
    rf"(?:(?:{_ENTER}|make a note) {_INTO_CALENDAR}[,:]?|(?:for )?{CALENDAR}:) (?P<rest>.+)",
    r"(?:add|create|make|schedule|set up|new) (?:an? )?(?:new )?(?:calendar )?(?:event|entry|appointment(?=:))[,:]? (?P<rest>.+)",
    rf"(?:add|create|schedule|set up|book|arrange) (?P<rest>{_OCCASION}.*)",
    r"(?:pencil|book) in (?P<rest>.+)(?P<needs_time>)",
    r"(?:block(?: out| off)?|mark) (?P<rest>(?P<opening>.+?) (?:for|as) .+)",
    r"(?:put|pop|stick|pencil|book) (?P<rest>.+ in for .+)(?P<needs_moment>)",
    r"(?:add|schedule|put down) (?!the |\d|.* to \D)(?P<rest>.+)(?P<needs_moment>)",
    rf"(?:(?:remember|note)(?: that)? )?(?:i|we)(?: have|'ve)(?: got)? (?!(?:no|not|to|never|had|been|just|already|\w+ed)\b)(?P<rest>{_OCCASION}(?:(?! (?:i|we|but|so|because)\b)[^,;])*)(?P<needs_time>)",
)
async def _add(ctx: Context, match: re.Match[str]) -> Call | list[Call] | None:
    found = match.groupdict()
    if "opening" in found and ctx.times.find(match["opening"]) != match["opening"]:
        return None  # "mark the first one as read"
    said = f"{match['rest']}{found.get('more') or ''}"
    if several := _several_events(ctx, said):
        return several
    said, *notice = re.split(r"(?i),? (?:and remind me|with (?:an? )?reminders?) (?=.+ before$)", said, maxsplit=1)
    title, when, location = _event(ctx, re.sub(rf"(?i),? (?:privately|{FOR_FAMILY})$", "", said))
    if TIME_WORDS.search(f"{title} {location}") or re.search(r"(?i)\b(?:remind\w*|timer|alarm|list|briefing)\b", title):
        return None
    if not when and ("needs_time" in found or not re.search(r"(?i)calend[ae]r|diary|event|appointment", match[0])):
        return None
    if "needs_moment" in found and not (title and _names_a_moment(ctx, when, with_day=True)):
        return None
    in_a_mail = "mail" in title or (
        (read := ctx.just_did("email_read", "email_search")) and mentions(read.receipt.text, title)
    )
    if re.fullmatch(r"(?i)it|th(?:at|is|ose|em)(?: one)?|the \w+ one", title) or (not when and in_a_mail):
        return None  # it points at something else, such as a mail
    extras = {"location": location, "pinned_reminders": "".join(notice)}
    return Call(
        "calendar_add", {"title": title, "when": when} | {name: value for name, value in extras.items() if value}
    )


def _several_events(ctx: Context, said: str) -> list[Call]:
    """ "Yoga tomorrow at 6 and brunch on Sunday at 11", where each has a title, a day and a time of its own."""
    said = re.sub(r"(?i)^(?:these |two |three |a couple of |a few )+(?:things|events|appointments)[,:]? ", "", said)
    if len(parts := re.split(r",? and |; ", said)) < 2:
        return []
    events = [_event(ctx, each) for each in parts]
    if not all(
        title
        and not TIME_WORDS.search(title)
        and "remind" not in title.lower()
        and _names_a_moment(ctx, when, with_day=True)
        for title, when, _ in events
    ):
        return []
    return [Call("calendar_add", {"title": title, "when": when, "location": place}) for title, when, place in events]


def _event(ctx: Context, said: str) -> tuple[str, str, str]:
    """The title, the time and the place."""
    if ctx.times.take_out(plain := without_reason(said))[1]:
        said = plain
    (title, when), location = split_period(ctx, said), ""
    if not when and (place := re.fullmatch(r"(?i)(.+) (?:at|in) (\D.*)", said)):  # "lunch on Friday at 1 at the Crown"
        title, when = ctx.times.split(place[1])
        location = place[2]
    if not when or TIME_WORDS.search(title):
        (title, when), location = ctx.times.take_out(said), ""
    return _AROUND_A_TITLE.sub("", title).strip(' ,:"“”'), when, location.strip(" ,")
