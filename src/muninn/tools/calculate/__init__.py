"""Sums, units, dates and the time."""

import ast
import asyncio
import re
from datetime import date

from muninn.errors import MuninnError
from muninn.toolbox import Call, Capability, Context, Effect, Receipt, Role
from muninn.tools.calculate import arithmetic, units
from muninn.tools.calculate.places import zone_of
from muninn.when import describe_day, describe_time
from muninn.words import count

capability = Capability(
    "calculate", "calculations", role=Role.UNKNOWN, emoji="🧮", declines=["I was never any good at maths"]
)
_WHAT_IS = r"(?:(?:tell me |work out )?(?:what(?:'?s| is| are| does| do you get for)|wats?|how (?:much|far|long|hot|heavy) is)|calculate|calc|compute|work out|convert|tell me)"
_NUMBER = r"\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|hundred|half|dozen|pi)\b"


@capability.action(
    Effect.READ,
    cues=rf"(?=.*(?:{_NUMBER}))(?:what|how|work|calc|sum|total|plus|minus|times|divi|split|percent|tip|average|root)|(?:{_NUMBER}).*(?:what|how|work|%|each|[-+*/x] ?\d)",
    figures=("expression",),
    worked={
        "if 4 of us share a 92 pound bill what do we each pay": {"expression": "92/4"},
        "a coat costs 140 and it's 35 percent off, what do I pay": {"expression": "140-35%"},
        "need the tip on a 56 dollar meal at 12 percent": {"expression": "12% of 56"},
        "I have 6 boxes with 14 pens in each, how many is that": {"expression": "6*14"},
    },
)
async def calculate(_ctx: Context, expression: str, pinned_unit: str = "") -> Receipt:
    """Work out arithmetic."""
    return Receipt(
        f"{expression} = {arithmetic.in_figures(result := arithmetic.evaluate(expression))}{pinned_unit}",
        subject={"result": str(result)},
    )


@capability.action(
    Effect.READ,
    cues=r"convert|in\b|into|to\b|how many",
    quoted=("amount", "to"),
    worked={"the recipe says 9 ounces, what's that in grams": {"amount": "9 ounces", "to": "grams"}},
)
async def convert(_ctx: Context, amount: str, to: str) -> Receipt:
    """Convert between units."""
    return Receipt(await asyncio.to_thread(units.convert, amount, to), subject={"amount": amount, "to": to})


@capability.action(
    Effect.READ,
    name="date",
    cues=r"date|day",
    quoted=("when",),
    worked={"which day will it be 6 weeks from now": {"when": "6 weeks from now"}},
    says=[r"what(?:'?s| is)? (?:the |today'?s )?(?:date|day)(?: is it)?(?: today)?"],
)
async def find_date(ctx: Context, when: str = "today") -> Receipt:
    """Find a date or its weekday."""
    if not ctx.times.understands(when):
        return Receipt(f'I could not read "{when}" as a date.', ok=False, material=f'"{when}" is not a date.')
    return Receipt(f"{'It' if when == 'today' else 'That'} is {describe_day(ctx.times.parse(when).start.date())}.")


@capability.action(
    Effect.READ,
    cues=r"how (?:many (?:more )?(?:days|weeks|sleeps)|long)|days (?:un)?til",
    quoted=("until", "since"),
    worked={"how many sleeps have we got before the 9th of June": {"until": "9th of June"}},
)
async def days(ctx: Context, until: str = "today", since: str = "today") -> Receipt:
    """Count the days between dates."""
    today = ctx.now.date()
    start, end = (ctx.times.parse(phrase).start.date() for phrase in (since, until))
    if start > end and not re.search(r"\d{4}", since):
        start = ctx.times.on(str(start.year - 1), start.month, start.day)
    return Receipt(f"It is {_span(start, end)} from {describe_day(start, today)} to {describe_day(end, today)}.")


def _span(start: date, end: date) -> str:
    total = abs((end - start).days)
    weeks, rest = divmod(total, 7)
    return count(total, "day") + (f" ({count(weeks, 'week')} and {count(rest, 'day')})" if weeks > 1 else "")


@capability.action(
    Effect.READ,
    name="time",
    cues=r"time\b|late\b|clock",
    quoted=("place",),
    worked={"is it too late to ring Lisbon, what's their time": {"place": "Lisbon"}},
    says=[
        r"(?:what(?:'?s| is)? |tell me |do you have |have you got )?(?:the |current )*time(?: is it| it is)?(?: now| right now)?"
    ],
)
async def tell_time(ctx: Context, place: str = "") -> Receipt:
    """Tell the time here or in a city."""
    zone = await asyncio.to_thread(zone_of, place) if place else ctx.house.config.zone
    if zone is None:
        raise MuninnError(f"I do not know one time zone for {place}. Name a large city near it.")
    now = ctx.now.astimezone(zone)
    return Receipt(
        f"It is {describe_time(now)} on {now:%A} in {place.title()}." if place else f"It is {describe_time(now)}."
    )


@capability.reflex(rf"(?:{_WHAT_IS} )?(?P<sum>.+?)(?: equals?| make| come to| is what)?")
async def _a_sum(ctx: Context, match: re.Match[str]) -> Call | None:
    expression = match["sum"]
    if last := ctx.just_did("calculate"):
        result = f"({last.receipt.subject['result']})"
        expression = re.sub(
            r"(?i)^(?:and |then )*(?:(?=times|plus|minus|divided|squared)|(?=add \S+$)add)",
            lambda m: f"{result} {'plus' * m[0].endswith('add')} ",
            expression,
        )
        expression = re.sub(
            r"(?i)\b(?:that|it)\b", result, re.sub(rf"(?i)^(?:and |then )+(?:{_WHAT_IS} )?", "", expression)
        )
    if re.fullmatch(r"\d+(?:[-/]\d+){2,}", expression):
        return None  # a date or a phone number
    try:
        is_sum = isinstance(arithmetic.parse(expression), ast.BinOp | ast.Call)
    except arithmetic.NotArithmetic:
        return None
    return Call("calculate", {"expression": expression}) if is_sum else None


@capability.reflex(
    r"(?=.*(?:per ?cent|%))(?=.*(?:increase|decrease|change|rise|drop|up|down))\D*from [$£€]?(?P<old>[\d.,]*\d) to [$£€]?(?P<new>[\d.,]*\d)\D*"
)
async def _percentage_change(_ctx: Context, match: re.Match[str]) -> Call:
    old, new = (match[name].replace(",", "") for name in ("old", "new"))
    return Call("calculate", {"expression": f"({new} - {old}) / {old} * 100", "pinned_unit": "%"})


@capability.reflex(
    rf"(?:{_WHAT_IS} )?(?P<amount>(?:an? |minus |-|{_NUMBER}).*?) (?:in|to|into|as) (?P<to>[a-z°/ ]+)",
    r"(?:how many|(?:what(?:'?s| is) )?(?:the )?number of) (?P<to>[a-z°/ ]+?) (?:are there in|are in|is there in|in|is|are|make|to) (?P<amount>.+)",
    r"(?:and |what about |what'?s |what is )+(?:that )?in (?P<to>[a-z°/ ]+)",
)
async def _a_conversion(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("calculate_convert")
    args = (last.receipt.subject if last else {"amount": ""}) | match.groupdict()
    try:
        await asyncio.to_thread(units.convert, **args)
    except MuninnError:
        return None
    return Call("calculate_convert", args)


@capability.reflex(
    r"(?:what(?:'?s| is)? )?(?:the )?(?:current |local )?time(?: is it| it is)?(?: now| right now)?(?: over)? in (?P<place>.+?)(?: right now| now| at the moment)?"
)
async def _time_elsewhere(_ctx: Context, match: re.Match[str]) -> Call | None:
    return Call("calculate_time", match.groupdict()) if await asyncio.to_thread(zone_of, match["place"]) else None


@capability.reflex(
    r"(?:what|which)(?:'?s| is)? (?:the )?(?:date|day(?: of the week)?)(?: is it| will it be| is| was it| was| does| will)? (?P<when>.+?)(?: fall on| be| on)?(?: this year)?",
    r"what(?:'?s| is) (?P<when>.+ from .+)",
    r"(?=.*\b(?:when|what (?:date|day)))\D*(?P<when>\d+ (?:days|weeks|months) from (?:today|now))\D*",
    r"how (?:many (?:more )?(?:days|weeks|sleeps)|long)(?: is it| are there| is there| left| to go)* (?:(?:until|till?|to|before) (?P<until>.+)|since (?P<since>.+))",
    r"how many (?:days|weeks)(?: are there)? (?:between|from) (?P<since>.+?) (?:and|to|until) (?P<until>.+)",
)
async def _about_dates(ctx: Context, match: re.Match[str]) -> Call | None:
    phrases = {name: phrase for name, phrase in match.groupdict().items() if phrase}
    if not all(map(ctx.times.understands, phrases.values())):
        return None
    return Call("calculate_date" if "when" in phrases else "calculate_days", phrases)
