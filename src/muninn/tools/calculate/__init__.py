"""Sums, units, dates and the time."""

import ast
import asyncio
import re
from datetime import date

from muninn.errors import MuninnError
from muninn.phrasing import WHAT_ABOUT, with_asides
from muninn.toolbox import Call, Capability, Context, Effect, Receipt, Role
from muninn.tools.calculate import arithmetic, clock, stories, units
from muninn.tools.calculate.clock import CLOCK
from muninn.tools.calculate.places import zone_of
from muninn.when import describe_day
from muninn.words import count

capability = Capability(
    "calculate", "calculations", role=Role.UNKNOWN, emoji="🧮", declines=["I was never any good at maths"]
)
_WHAT_IS = r"(?:(?:tell me |work out )?(?:what(?:'?s| is| are| does| do you get for)|wats?|how (?:much|far|long|hot|heavy) is)|calculate|calc|compute|work out|convert|tell me)"
_NUMBER = r"\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|hundred|half|dozen|pi)\b"
_FIGURES = rf"(?i)\b(?:{_NUMBER})"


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
async def calculate(ctx: Context, expression: str, pinned_unit: str = "") -> Receipt:
    """Work out arithmetic."""
    if len(ctx.requests) == 1 and expression.lower() not in ctx.message.text.lower():
        expression = stories.percentage_in(ctx.message.text) or expression  # a small model drops the "added"
    result = arithmetic.evaluate(expression)
    figures = arithmetic.in_figures(result)
    exact = figures if re.fullmatch(r"[\d,.]+", figures) and not isinstance(result, float) else f"({result})"
    return Receipt(f"{expression} = {figures}{pinned_unit}", subject={"result": exact, "expression": expression})


@capability.action(
    Effect.READ,
    cues=r"convert|in\b|into|to\b|how many",
    quoted=("amount", "to"),
    worked={"the recipe says 9 ounces, what's that in grams": {"amount": "9 ounces", "to": "grams"}},
)
async def convert(ctx: Context, amount: str, to: str) -> Receipt:
    """Convert between units."""
    if re.fullmatch(r"[\d.,]+", amount) and (
        said := re.search(rf"{re.escape(amount)} ?(?:degrees )?[^\W\d]+", ctx.message.text)
    ):
        amount = said[0]  # a small model leaves the unit behind
    return Receipt(
        await asyncio.to_thread(units.convert, amount, to, ctx.times.country), subject={"amount": amount, "to": to}
    )


@capability.action(
    Effect.READ,
    name="date",
    cues=r"date|day",
    quoted=("when",),
    worked={"which day will it be 6 weeks from now": {"when": "6 weeks from now"}},
)
async def find_date(ctx: Context, when: str) -> Receipt:
    """Find a date or its weekday."""
    if not ctx.times.understands(when):
        return Receipt(f'I could not read "{when}" as a date.', ok=False, material=f'"{when}" is not a date.')
    return Receipt(f"{'It' if when == 'today' else 'That'} is {describe_day(ctx.times.parse(when).start.date())}.")


@capability.reflex(r"what(?:'?s| is)? (?:the |today'?s )?(?:date|day)(?: is it)?(?: today)?")
async def _today(_ctx: Context, _match: re.Match[str]) -> Call:
    return Call("calculate_date", {"when": "today"})


@capability.action(
    Effect.READ,
    cues=r"how (?:many (?:more )?(?:days|weeks|sleeps)|long)|days (?:un)?til",
    quoted=("until", "since"),
    worked={"how many sleeps have we got before the 9th of June": {"until": "9th of June"}},
)
async def days(ctx: Context, until: str = "today", since: str = "today") -> Receipt:
    """Count the days between dates."""
    if re.fullmatch(CLOCK, until, re.IGNORECASE):
        return Receipt(clock.gap(ctx, "" if since == "today" else since, until))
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
async def tell_time(ctx: Context, place: str = "", pinned_when: str = "") -> Receipt:
    """Tell the time here or in a city."""
    return Receipt(await clock.time_in(ctx, place, pinned_when))


@capability.reflex(
    *with_asides(
        rf"(?:and |then )*(?:{WHAT_ABOUT}|if (?:you|i|we) |(?:no,? )?(?:make (?:that|it)|i meant) )?(?:{_WHAT_IS} )?(?P<sum>.+?)(?: equals?| make| come to| is what)?"
    )
)
async def _a_sum(ctx: Context, match: re.Match[str]) -> Call | None:
    expression = match["sum"]
    if re.search(_FIGURES, match[0].replace(expression, "")):
        return None  # the aside may be part of the sum
    if last := ctx.just_did("calculate"):
        if again := stories.with_another_figure(last.receipt.subject["expression"], expression):
            expression = again
        elif not _is_a_sum(expression):
            expression = stories.carried_on(expression, last.receipt.subject["result"])
    elif re.match(r"(?i)(?:no,? )?(?:make|i meant)", match[0]):
        return None  # "make it 22 degrees"
    return Call("calculate", {"expression": expression}) if _is_a_sum(expression) else None


def _is_a_sum(words: str) -> bool:
    if re.fullmatch(r"\d+(?:[-/]\d+){2,}", words):
        return False  # a date or a phone number
    try:
        return isinstance(arithmetic.parse(words), ast.BinOp | ast.Call)
    except arithmetic.NotArithmetic:
        return False


@capability.reflex(
    r"(?=.*(?:per ?cent|%))(?=.*(?:increase|decrease|change|rise|drop|up|down))\D*from [$£€]?(?P<old>[\d.,]*\d) to [$£€]?(?P<new>[\d.,]*\d)\D*"
)
async def _percentage_change(_ctx: Context, match: re.Match[str]) -> Call:
    old, new = (match[name].replace(",", "") for name in ("old", "new"))
    return Call("calculate", {"expression": f"({new} - {old}) / {old} * 100", "pinned_unit": "%"})


@capability.reflex(
    *with_asides(
        rf"(?:{_WHAT_IS} )?(?P<amount>(?:an? |minus |-|{_NUMBER}).*?),? (?:(?:{_WHAT_IS} (?:that|it) )?(?:in|to|into|as)|is how many) (?P<to>[a-z°/ ]+?)",
        r"(?:how many|(?:what(?:'?s| is) )?(?:the )?number of) (?P<to>[a-z°/ ]+?) (?:are there in|are in|is there in|in|is|are|make|to) (?P<amount>.+?)",
    ),
    rf"\D+ (?P<amount>-?\d[^,]*?)[,.] (?:so )?{_WHAT_IS} (?:that|it) in (?P<to>[a-z°/ ]+)",
    rf"(?:{WHAT_ABOUT}|{_WHAT_IS} )*(?:that |it )?in (?P<to>[a-z°/ ]+)",
    r"(?:and )?how many (?P<to>[a-z°/ ]+) is that",
    rf"{WHAT_ABOUT}(?:for )?(?P<amount>.+)",
)
async def _a_conversion(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("calculate_convert")
    before = last.receipt.subject if last else {"amount": "", "to": ""}
    args = {name: match.groupdict().get(name, before[name]) for name in before}
    if "to" not in match.groupdict():  # "and 25?" keeps the unit
        args["amount"] = stories.with_another_figure(before["amount"], args["amount"]) or args["amount"]
    try:
        await asyncio.to_thread(units.convert, args["amount"], args["to"], ctx.times.country)
    except MuninnError:
        return None
    return Call("calculate_convert", args)


@capability.reflex(
    r"(?:what(?:'?s| is)? )?(?:the )?(?:current |local )?time(?: is it| it is)?(?: now| right now)?(?: over)? in (?P<place>.+?)(?: right now| now| at the moment)?"
)
async def _time_elsewhere(_ctx: Context, match: re.Match[str]) -> Call | None:
    return Call("calculate_time", match.groupdict()) if await asyncio.to_thread(zone_of, match["place"]) else None


@capability.reflex(
    r"what(?:'?s the)? time (?:will it be|is it|is|was it|will that be)? ?(?P<when>in .+|.+ (?:from now|ago))",
    rf"what(?:'?s| is| time is) (?P<when>{CLOCK})(?: here| our time| my time)? in (?P<place>.+?)(?: time)?",
    rf"(?:when|if) it(?:'?s| is) (?P<when>{CLOCK}) here,? what(?:'?s the time| time is it| time will it be) in (?P<place>.+)",
    rf"what time (?:is it|will it be) in (?P<place>.+?) (?:at|when it(?:'?s| is)) (?P<when>{CLOCK})(?: here| our time| my time)?",
)
async def _another_time(ctx: Context, match: re.Match[str]) -> Call | None:
    place = match.groupdict().get("place", "")
    known = await asyncio.to_thread(zone_of, place) if place else re.search(r"(?i)hour|min", match["when"])
    if not known or not ctx.times.understands(match["when"]):
        return None
    return Call("calculate_time", {"place": place, "pinned_when": match["when"]})


@capability.reflex(rf"(?P<story>(?=.*{CLOCK}).+)[,.] (?:so )?(?P<question>(?:when|what time) [^,.]+)")
async def _start_or_finish(ctx: Context, match: re.Match[str]) -> Call | None:
    moment = clock.start_or_finish(ctx, match["story"], match["question"])
    return Call("calculate_time", {"pinned_when": f"{moment:%I:%M %p}".lower().lstrip("0")}) if moment else None


@capability.reflex(r"(?:and )?(?:what|which) (?:day(?: of the week)?|date) (?:is|was|will) that(?: be)?")
async def _that_date(ctx: Context, _match: re.Match[str]) -> Call | None:
    last = ctx.just_did("calculate_date", "calculate_days")
    when = last and (last.call.args.get("when") or last.call.args.get("until"))
    return Call("calculate_date", {"when": when}) if when else None


@capability.reflex(rf"{WHAT_ABOUT}(?:in |until |till? |to )?(?P<other>.+)")
async def _the_same_of_another(ctx: Context, match: re.Match[str]) -> Call | None:
    if last := ctx.just_did("calculate_time"):
        zone = await asyncio.to_thread(zone_of, match["other"])
        return Call("calculate_time", last.call.args | {"place": match["other"]}) if zone else None
    if (last := ctx.just_did("calculate_days", "calculate_date")) and ctx.times.understands(match["other"]):
        changed = next((name for name in ("until", "since") if name in last.call.args), "when")
        return Call(last.call.tool, last.call.args | {changed: match["other"]})
    return None


@capability.reflex(
    r"(?:what|which)(?:'?s| is)? (?:the )?(?:date|day(?: of the week)?)(?: is it| will it be| is| was it| was| does| will)? (?P<when>.+?)(?: fall on| be| on)?(?: this year)?",
    r"what(?:'?s| is) (?P<when>.+ from .+)",
    r"(?=.*\b(?:when|what (?:date|day)))\D*(?P<when>\d+ (?:days|weeks|months) from (?:today|now))\D*",
    r"how (?:many (?:more )?(?:days|weeks|sleeps)|long)(?: is it| are there| is there| has it been| have (?:passed|gone by)| left| to go)* (?:(?:until|till?|to|before) (?P<until>.+)|since (?P<since>.+))",
    rf"how many (?:hours|minutes)(?: is it| are there| left)* (?:until|till?|to) (?P<until>{CLOCK})",
    r"how (?:long|many (?:days|weeks|hours|minutes))(?: are there| is it| is there)? (?:between|from) (?P<since>.+?) (?:and|to|until) (?P<until>.+)",
)
async def _about_dates(ctx: Context, match: re.Match[str]) -> Call | None:
    phrases = {name: phrase for name, phrase in match.groupdict().items() if phrase}
    if not all(map(ctx.times.understands, phrases.values())):
        return None
    return Call("calculate_date" if "when" in phrases else "calculate_days", phrases)
