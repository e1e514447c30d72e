"""Finding the entries that a person's words name: "the dentist", "my 3pm reminder", "Saturday's football"."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from muninn.errors import MuninnError
from muninn.phrasing import stem
from muninn.toolbox import Ask, Content, Context
from muninn.tools.calendar.agenda import Agenda
from muninn.tools.calendar.entries import Item, Kind
from muninn.tools.calendar.wording import described
from muninn.when import NotATime, UnclearTime
from muninn.words import join, key_words, mentions, with_digits

MOST_CHOICES = 6
_NOUNS = {
    r"timers?": {Kind.TIMER},
    r"reminders?": {Kind.REMINDER},
    r"alarms?": {Kind.REMINDER, Kind.TIMER},
    r"events?|appointments?|appts?": {Kind.EVENT},
}
_NOT_A_NAME = re.compile(
    rf"(?i)\b(?:{'|'.join(_NOUNS)}|all|every(?:thing)?|both|one|whole|series|calendar|diary|set|going off|booking|next(?! \w*day| week| month))\b|'s\b"
)
_WAKES = re.compile(r"(?i)alarm|wake|get up")


@dataclass(frozen=True)
class Named:
    items: list[Item]
    on_a_day: bool = False
    """The words named a day, so they mean those occurrences and not their whole series."""
    is_loose: bool = False
    """Only some of the words fit, so a change needs a yes."""


def kinds_in(words: str) -> set[Kind]:
    named = [kinds for noun, kinds in _NOUNS.items() if re.search(rf"(?i)\b(?:{noun})\b", words)]
    return set().union(*named) or set(Kind)


async def named(ctx: Context, what: str, pinned_id: int | None = None) -> Named:
    agenda, kinds = await Agenda.of(ctx.house, ctx.audience), kinds_in(what)
    rest = " ".join(_NOT_A_NAME.sub("", what).split())

    def fitting(items: list[Item], words: str) -> list[Item]:
        items = [item for item in items if pinned_id in (None, item.id)]
        if not key_words(words):
            return [item for item in items if item.kind in kinds]
        items = [item for item in items if _is_called(item, words)]
        # People call a reminder about the dentist their "dentist appointment".
        return [item for item in items if item.kind in kinds] or (items if kinds == {Kind.EVENT} else [])

    upcoming = await agenda.upcoming(ctx.now)
    words, phrase = split_period(ctx, rest)
    if not key_words(rest) and re.search(r"(?i)\balarm", what):  # not any reminder: it may mean the burglar alarm
        upcoming = [item for item in upcoming if item.kind is Kind.TIMER or _WAKES.search(item.on.title)]
    if ((found := fitting(upcoming, rest)) and key_words(words)) or not phrase:
        return Named(found)
    if not ctx.times.understands(phrase):  # a period, such as "next month"
        return Named(fitting(await _to_come(ctx, agenda, phrase), words), on_a_day=True)
    when = ctx.times.parse(phrase)
    on_a_day, exact = (
        when.has_day and not when.rrule,
        when.has_time and re.search(r"\d|\bnoon|midnight", with_digits(phrase)),
    )
    if on_a_day:
        upcoming = await _to_come(ctx, agenda, f"{when.start:%Y-%m-%d}" if exact else phrase)
    found = fitting(upcoming, words)
    if exact:
        hours = 24 if re.search(r"(?i)[\d ][ap]\.?m\b|morning|noon|evening|night", phrase) else 12
        starts = [(item, item.on.start.astimezone(ctx.now.tzinfo)) for item in found]
        found = [
            item for item, at in starts if (at.hour % hours, at.minute) == (when.start.hour % hours, when.start.minute)
        ]
    return Named(found, on_a_day)


def _is_called(item: Item, words: str) -> bool:
    """ "Calling the vet" names "call the vet", and "hair cut" names "haircut"."""
    title, wanted = item.on.title, key_words(words)
    return mentions(title, words) or mentions(title, "".join(wanted)) or _stems(words) <= _stems(title)


def _stems(text: str) -> set[str]:
    return set(map(stem, key_words(text)))


async def spoken_of(ctx: Context, text: str) -> list[Item]:
    """The coming entries whose titles share most words with a whole sentence."""
    said, items = _stems(text), await (await Agenda.of(ctx.house, ctx.audience)).upcoming(ctx.now)

    def shared(item: Item) -> int:
        first, _, rest = " ".join(key_words(item.on.title)).partition(" ")
        if item.kind is Kind.REMINDER:
            return len(said & _stems(rest or first))  # not its verb
        return len(said & _stems(item.on.title)) if stem(first) in said else 0  # "Sam" is not "lunch with Sam"

    most = max(map(shared, items), default=0)
    return [item for item in items if most and shared(item) == most]


async def _to_come(ctx: Context, agenda: Agenda, period: str) -> list[Item]:
    return [item for item in await agenda.between(*ctx.times.span(period)) if item.on.end > ctx.now]


def is_period(ctx: Context, phrase: str) -> bool:
    try:
        return bool(ctx.times.span(phrase))
    except UnclearTime as unclear:
        return not isinstance(unclear, NotATime)


def split_period(ctx: Context, text: str) -> tuple[str, str]:
    """Like `TimeReader.split`, and also for "this week" or "the 14th" at the end."""
    found = re.fullmatch(
        r"(?i)(.*?) ?\b((?:this|next) (?:week|weekend|month|year)|(?:on |for )?the \d+(?:st|nd|rd|th))", text
    )
    words, phrase = ctx.times.split(text)
    return (found[1], found[2]) if found and len(found[2]) > len(phrase) else (words, phrase)


def just_one(ctx: Context, items: Collection[Item], what: str) -> Item:
    """Raises rather than guess."""
    if not items:
        hint = " For a private one, ask on your own device." if ctx.message.shared else ""
        raise MuninnError(f'I found no event, reminder or timer for "{what}".{hint}')
    firsts = list({item.id: item for item in reversed(list(items))}.values())[::-1]
    if len(firsts) > 1:
        if any(item.outside for item in firsts[:MOST_CHOICES]):
            ctx.seen.add(Content.OUTSIDE)
        choices = {described(item, ctx.now, with_rule=False): item.id for item in firsts[:MOST_CHOICES]}
        raise Ask(f"Which one: {join(list(choices), 'or')}?", "pinned_id", choices=choices)
    return firsts[0]
