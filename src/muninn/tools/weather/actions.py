"""Choosing a weather service and the days to tell of."""

import re
from datetime import datetime, timedelta
from itertools import groupby
from typing import Annotated

from pydantic import Field

from muninn.config import Section
from muninn.errors import MuninnError
from muninn.services.home_assistant import Json
from muninn.toolbox import Capability, Context, Effect, House, Receipt, Role
from muninn.tools.home.link import SETUP, Entity, client, is_connected, picture
from muninn.tools.weather.outlook import Outlook, Topic, describe_present, present, verdict
from muninn.tools.weather.topics import topic_of
from muninn.when import describe_day
from muninn.words import key_words, mentions

MOST_DAYS = 7
FORECAST_FEATURES = {"daily": 1, "twice_daily": 4, "hourly": 2}
AT_HOME = {"home", "here", "outside", "out", "there", "outdoors", "house", "garden", "local", "area", "park", "school"}
NOW = {"now", "right now", "currently", "at the moment"}
Words = Annotated[str, Field(max_length=80)]


class WeatherSettings(Section):
    section = "weather"
    entity: str = ""
    """The weather at home, such as `weather.forecast_home`. Unset takes one named "home", or else the first."""


capability = Capability(
    "weather",
    "the weather",
    role=Role.UNKNOWN,
    emoji="🌦️",
    setup=f"It comes from Home Assistant. {SETUP}",
    is_set_up=is_connected,
    settings=[WeatherSettings],
    declines=["how warm is the bedroom"],
)


@capability.action(
    Effect.READ,
    quoted=("when", "place", "days"),
    worked={
        "should i pack a raincoat for friday": {"when": "friday", "about": "rain"},
        "is it nippy out": {"about": "temperature"},
        "how's it looking in Oslo this weekend": {"when": "this weekend", "place": "Oslo"},
    },
)
async def weather(
    ctx: Context,
    when: Words = "",
    about: Topic | None = None,
    place: Words = "",
    days: Annotated[int, Field(ge=1, le=MOST_DAYS)] | None = None,
) -> Receipt:
    """Tell the weather, now or on the days ahead."""
    place = place if _is_a_place(ctx, place) else ""
    try:
        lines = await _report(ctx, when.casefold(), about, place, days)
    except MuninnError:
        if ctx.is_stranger:  # The cause would name the house's servers and places.
            raise MuninnError("I cannot get that forecast. I know only the weather here, for a week ahead.") from None
        raise
    return Receipt("\n".join(filter(None, lines)), subject={"about": about, "place": place})


def _is_a_place(ctx: Context, place: str) -> bool:
    """A small model fills `place` with any spare words: "rain", "the school run", "better for grilling"."""
    text, words = ctx.message.text, key_words(place)
    if not words or ctx.times.understands(place):
        return False
    name = r"\W+".join(map(re.escape, words))
    if re.search(rf"\w\W+(?=[A-Z])(?i:{re.escape(words[-1])})\b", text):
        return True
    if any(topic_of(word) is not None for word in words) or " for " in f" {place}":
        return False
    outing = rf"\b(?:(?:for|at|to|on) (?:the|an?)|my|our|an?|good for|ok for) {name}|\b(?:for|go|of) (?=\w+ing\b){name}"
    return not re.search(outing, text, re.IGNORECASE)


async def _report(ctx: Context, when: str, about: Topic | None, place: str, days: int | None) -> list[str]:
    source = await _source(ctx.house, place)
    if when in NOW:
        return [describe_present(source)]
    midnight = ctx.times.at(ctx.now.date())
    if when in ("", "later", "soon") or days:
        start, end = midnight, midnight + timedelta(days or (1 if about or when else 3))
    else:
        start, end = ctx.times.span(when)
    if end <= ctx.now:
        raise MuninnError("I have no record of past weather, only the forecast.")
    last = min(end, midnight + timedelta(MOST_DAYS + 1))
    outlooks = await _outlooks(ctx, source, start, last, when)
    includes_now = start <= ctx.now
    if not outlooks and not includes_now:
        raise MuninnError(f"The forecast does not reach {when}.")
    short = len(outlooks) < (end - max(start, midnight)).days and (when or days)
    return [
        verdict([present(source), *outlooks] if includes_now and outlooks else outlooks, about),
        describe_present(source) if includes_now else "",
        *(outlook.describe(source, with_wind=about == "wind") for outlook in outlooks),
        "That is all the forecast that I have." if short else "",
    ]


async def _source(house: House, place: str) -> Entity:
    sources, chosen = (await picture(house)).of("weather"), house.config[WeatherSettings].entity
    if set(key_words(place)) - AT_HOME:
        sources = [each for each in sources if any(mentions(name, place) for name in (each.name, *each.aliases))]
        if not sources:
            raise MuninnError(f'I have no forecast for {place}. Ask "what\'s the weather?" for the one at home.')
    elif chosen:
        sources = [each for each in sources if each.id == chosen]
    if not sources:
        raise MuninnError(
            f"Home Assistant shows me no {chosen or 'weather service'}. Expose it under Settings, Voice assistants."
        )
    source = min(sources, key=lambda each: (not mentions(each.name, "home"), each.id))
    if not source.available:
        raise MuninnError(f"{source.name} is unavailable in Home Assistant. Try again later.")
    return source


async def _outlooks(ctx: Context, source: Entity, start: datetime, end: datetime, when: str) -> list[Outlook]:
    """Part of a day is told from the hourly forecast where there is one that reaches it."""
    kinds = [kind for kind, feature in FORECAST_FEATURES.items() if source.supports(feature)]
    if "hourly" in kinds and end - start < timedelta(hours=20):
        hours = [each for at, each in await _forecasts(ctx, source, "hourly") if start <= at < end]
        if hours:
            return [Outlook(when, hours)]
    first, last = max(start, ctx.now).date(), (end - timedelta(seconds=1)).date()
    forecasts = await _forecasts(ctx, source, kinds[0]) if kinds else []
    return [
        Outlook(describe_day(day, ctx.now.date()), [each for _, each in group])
        for day, group in groupby(forecasts, lambda pair: pair[0].date())
        if first <= day <= last
    ]


async def _forecasts(ctx: Context, source: Entity, kind: str) -> list[tuple[datetime, Json]]:
    request = {"entity_id": source.id, "type": kind}
    answer = await client(ctx.house).call_service("weather", "get_forecasts", request, response=True)
    forecasts = answer[source.id]["forecast"]
    return [(datetime.fromisoformat(each["datetime"]).astimezone(ctx.now.tzinfo), each) for each in forecasts]
