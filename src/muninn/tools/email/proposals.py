"""From one mail to calendar calls. Code reads invitations and dates; a model only chooses among them."""

import re
from calendar import month_abbr, month_name
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from pydantic import BaseModel, ValidationError

from muninn.models.chat import Message, Request, Schema
from muninn.models.text_tools import exactly
from muninn.services.mail.message import Mail, one_line
from muninn.toolbox import Call, Context
from muninn.when import UnclearTime, describe_day, describe_moment
from muninn.words import join, mentions

MOST_EVENTS = 3
READ_CHARACTERS = 1500
LARGEST_INVITATION_CHARACTERS = 200_000

_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_MONTH = "(?:" + "|".join([*month_name[1:], "sept", *month_abbr[1:]]) + ")"
_DATE = (
    rf"(?:\d\d?(?:st|nd|rd|th)?(?: of)? {_MONTH}|{_MONTH}\.? \d\d?(?:st|nd|rd|th)?(?![:.]\d))(?:,? 20\d\d)?"
    r"|\d{4}-\d\d-\d\d|\d\d?([/.-])\d\d?\1\d{2,4}|\d\d?/\d\d?|(?:(?<=the )|(?<=day ))\d\d?(?:st|nd|rd|th)"
)
_DAYS = re.compile(
    rf"\b(?:(?:{_WEEKDAY},? (?:the )?)?(?:{_DATE})|(?:(?:next|this|last) )?(?=\w+day){_WEEKDAY}(?: (?:next )?week| after next)?"
    r"|(?:day after )?tomorrow|today|tonight)\b",
    re.IGNORECASE,
)
_TIMES = re.compile(
    r"(?i)\b(?:\d\d?(?:[:.]\d\d)? ?[ap]\.?m|\d\d?:\d\d|noon|midday|(?<=at )\d\d?(?:\.\d\d)?(?= ?[-,.!?\n]|$))\b"
)
_CALLED_OFF = re.compile(r"(?i)\b(?:cancell?ed|called off)\b")
_PROMPT = [
    Message("system", "Say what kind of mail this is. If it is about something that the reader will attend, list it."),
    Message("user", "Subject: Rex\nRex is booked in for his jab on Fri 9 June, 4.15pm to 4.30pm, at Elm Vets."),
    Message(
        "assistant",
        '{"kind":"event","events":[{"title":"Jab for Rex","day":"Fri 9 June","time":"4.15pm","place":"Elm Vets"}]}',
    ),
    Message("user", "Subject: Big savings\nHalf price on boots until Sunday at 6pm."),
    Message("assistant", '{"kind":"advert","events":[]}'),
    Message("user", "Subject: Change of plan\nThe quiz was to be on Monday, but is now tomorrow at 8pm."),
    Message("assistant", '{"kind":"event","events":[{"title":"Quiz","day":"tomorrow","time":"8pm","place":""}]}'),
    Message("user", "Subject: Your order\nThanks for paying on 2 May. Your parcel arrives on Tuesday."),
    Message("assistant", '{"kind":"notice","events":[]}'),
    Message("user", "Subject: Scouts\nThe hike is on 4 July. Bring a hat."),
    Message("assistant", '{"kind":"event","events":[{"title":"Scouts hike","day":"4 July","time":"","place":""}]}'),
]


class Mention(BaseModel):
    title: str
    day: str
    time: str
    place: str


class Mentions(BaseModel):
    kind: str
    events: list[Mention]


@dataclass(frozen=True)
class Proposal:
    words: str
    call: Call


def needs_model(mail: Mail) -> bool:
    return not mail.invitations and bool(_days(_own_words(mail)))


def _own_words(mail: Mail) -> str:
    """Without quoted earlier mail, whose "tomorrow" was another day."""
    newest = re.split(r"(?m)^(?:On .{5,200}wrote:|-+ ?(?:Original|Forwarded) [Mm]essage|From: )", mail.text)[0]
    return f"Subject: {mail.subject}\n" + re.sub(r"(?m)^>.*\n?", "", newest)[:READ_CHARACTERS]


def _days(text: str) -> list[str]:
    """Each day that the text names, whole, so that "Friday 9 June" is never taken for next Friday."""
    clauses = [clause for clause in re.split(r"[.!?;]\s|\n\n|, (?:but|so) ", text) if not _CALLED_OFF.search(clause)]
    return list(dict.fromkeys(day[0] for clause in clauses for day in _DAYS.finditer(one_line(clause))))


def _times(text: str) -> list[str]:
    return [*dict.fromkeys(_TIMES.findall(text)), ""]


async def from_text(ctx: Context, mail: Mail) -> list[Proposal]:
    text = _own_words(mail)
    words: Schema = {"type": "string"}
    event = exactly(title=words, day=words | {"enum": _days(text)}, time=words | {"enum": _times(text)}, place=words)
    schema = exactly(
        kind={"type": "string", "enum": ["event", "advert", "notice", "chat"]},
        events={"type": "array", "items": event, "maxItems": MOST_EVENTS},
    )
    reply = await ctx.house.models.complete(Request([*_PROMPT, Message("user", text)], schema=schema, max_tokens=220))
    try:
        found = Mentions.model_validate_json(reply.text)
    except ValidationError:
        return []
    proposals = (_grounded(ctx, mail, mention) for mention in found.events[:MOST_EVENTS] if found.kind != "advert")
    return list({proposal.words: proposal for proposal in proposals if proposal}.values())


def _grounded(ctx: Context, mail: Mail, mention: Mention) -> Proposal | None:
    """Only a day and time that the mail names, counted from when it was written, and still to come."""
    text, title, place = _own_words(mail), one_line(mention.title)[:100], one_line(mention.place)[:100]
    if not mail.date or not title or mention.day not in _days(text) or mention.time not in _times(text):
        return None
    try:
        reader = ctx.house.time_reader(mail.date.astimezone(ctx.now.tzinfo))
        when = reader.parse(f"{mention.day} at {mention.time}" if mention.time else mention.day)
    except UnclearTime:
        return None
    start = when.start if when.has_time else when.start.date()
    # A date without a year that has just gone by is read as next year's, which the writer did not mean.
    wrapped = when.start - mail.date > timedelta(300) and str(start.year) not in text
    if wrapped or _is_past(ctx, start):
        return None
    args = {"title": title, "when": f"{start:%Y-%m-%d %H:%M}" if when.has_time else f"{start}", "pinned_outside": True}
    if place and mentions(text, place):
        args["location"] = place
    return Proposal(_worded(ctx, title, start, str(args.get("location", ""))), Call("calendar_add", args))


def from_invitations(ctx: Context, mail: Mail) -> list[Proposal]:
    """Many programs attach the same invitation twice, so proposals that read alike count once."""
    proposals = (_invitation(ctx, ics) for ics in mail.invitations[: MOST_EVENTS * 2])
    return list({proposal.words: proposal for proposal in proposals if proposal}.values())


def _invitation(ctx: Context, ics: str) -> Proposal | None:
    from icalendar import Calendar

    if len(ics) > LARGEST_INVITATION_CHARACTERS:
        return None
    try:
        calendar = Calendar.from_ical(ics.encode())
        events = [event for event in calendar.events if event.get("STATUS") != "CANCELLED"]
        if str(calendar.get("METHOD", "PUBLISH")).upper() not in ("REQUEST", "PUBLISH") or all(
            "RRULE" not in event and _is_past(ctx, event.start) for event in events
        ):
            return None
        words = [
            _worded(ctx, one_line(event.get("SUMMARY", "")), event.start, one_line(event.get("LOCATION", "")))
            + (", repeating" if "RRULE" in event else "")
            for event in events[:MOST_EVENTS]
        ]
    except (ValueError, AttributeError):
        return None
    more = [f"{len(events) - MOST_EVENTS} more"] if len(events) > MOST_EVENTS else []
    return Proposal(join(words + more), Call("calendar_import", {"ics": ics}))


def _zoned(ctx: Context, moment: datetime) -> datetime:
    return moment.replace(tzinfo=moment.tzinfo or ctx.now.tzinfo)


def _is_past(ctx: Context, start: date) -> bool:
    return _zoned(ctx, start) < ctx.now if isinstance(start, datetime) else start < ctx.now.date()


def _worded(ctx: Context, title: str, start: date, place: str) -> str:
    timed = isinstance(start, datetime) and describe_moment(_zoned(ctx, start), ctx.now)
    return f'"{title}" on {timed or describe_day(start, ctx.now.date())}' + (f" ({place})" if place else "")
