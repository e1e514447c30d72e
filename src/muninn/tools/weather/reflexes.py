"""The ways that people plainly ask about the weather."""

import re

from muninn.toolbox import Call, Context
from muninn.tools.weather.actions import MOST_DAYS, NOW, capability
from muninn.words import with_digits

TOPICS = {
    "rain": r"rain\w*|umbrella|brolly|wet|dry",
    "snow": r"snow\w*",
    "sun": r"sunny|sunscreen",
    "wind": r"windy",
    "temperature": r"hot|cold|warm|chilly|freezing|temperature|coat|jacket",
}
_OUT = r" (?:outside|out there|outdoors|out)"
_WHEN = rf"(?:{_OUT})?(?: (?:for |over )?(?P<when>.+?))?(?:{_OUT})?"


@capability.reflex(
    rf"(?:(?:what|how)(?:'?s| is| will| does) |(?:tell|give|show) me |check )?(?:the )?(?:weather(?: forecast| report)?|forecast)(?: going to)?(?: be| look(?:ing)?| doing)?(?: like)?{_WHEN}",
    rf"(?:will it|is it going to|is it gonna) (?:be |stay )?(?P<topic>rain(?:y|ing)?|snow(?:y|ing)?|sunny|windy|wet|dry|hot|cold|warm|chilly|freezing){_WHEN}",
    rf"is it (?P<topic>raining|snowing|sunny|windy){_WHEN}",
    rf"(?:(?:do|will) (?:i|we) need|should (?:i|we) (?:take|bring|wear)) (?:an? |my )?(?P<topic>umbrella|brolly|raincoat|sunscreen|coat|jacket){_WHEN}",
    rf"(?:how (?P<topic>hot|cold|warm|windy) (?:is it|will it be)|what(?:'?s| is) the temperature)(?={_OUT}| tomorrow){_WHEN}",
)
async def _asked(ctx: Context, match: re.Match[str]) -> Call | None:
    word, said = match.groupdict().get("topic") or "", match[0].casefold()
    about = next((topic for topic, words in TOPICS.items() if re.fullmatch(words, word, re.IGNORECASE)), None)
    usual = "now" if re.match(r"is it (?!go)|how \w+ is it", said) else "" if "forecast" in said else "today"
    period = _period(ctx, match["when"] or usual)
    return None if period is None else Call("weather", period | {"about": about})


@capability.reflex(r"(?:and|(?:and )?(?:what|how) about) (?:for )?(?P<when>.+)")
async def _another_day(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("weather")
    return Call("weather", last.receipt.subject | period) if last and (period := _period(ctx, match["when"])) else None


def _period(ctx: Context, when: str) -> dict[str, object] | None:
    if days := re.fullmatch(rf"(?:the )?next ([1-{MOST_DAYS}]) days", with_digits(when)):
        return {"days": int(days[1])}
    return {"when": when} if when.casefold() in ("", "later", *NOW) or ctx.times.understands(when) else None
