"""A weather service's readings, and the same in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mode
from typing import Literal

from muninn.services.home_assistant import Json
from muninn.tools.home.link import Entity

Topic = Literal["rain", "snow", "sun", "wind", "temperature"]

RAINY = {"rainy", "pouring", "lightning-rainy", "snowy-rainy", "hail"}
SNOWY = {"snowy", "snowy-rainy"}
LIKELY_PERCENT = 40
_WORDS = {
    "clear-night": "clear",
    "partlycloudy": "partly cloudy",
    "lightning": "thundery",
    "lightning-rainy": "thundery with rain",
    "snowy-rainy": "sleet",
    "windy-variant": "windy and cloudy",
    "pouring": "pouring with rain",
    "fog": "foggy",
    "exceptional": "exceptional weather",
} | {word: word for word in ("cloudy", "hail", "rainy", "snowy", "sunny", "windy")}


@dataclass(frozen=True)
class Outlook:
    """A day or part of one, from the one or more forecasts that fall in it. Any reading may be missing."""

    label: str
    forecasts: Sequence[Json]

    @property
    def conditions(self) -> list[str]:
        return [each["condition"] for each in self.forecasts if each.get("condition") in _WORDS]

    def readings(self, *keys: str) -> list[float]:
        return [each[key] for each in self.forecasts for key in keys if each.get(key) is not None]

    @property
    def chance(self) -> float | None:
        return max(self.readings("precipitation_probability"), default=None)

    def describe(self, source: Entity, with_wind: bool) -> str:
        falling = [condition for condition in self.conditions if condition in RAINY | SNOWY]
        parts = [_WORDS[mode(falling or self.conditions)]] if self.conditions else []
        if degrees := sorted({round(value) for value in self.readings("temperature", "templow")}):
            low = f"{degrees[0]} to " if len(degrees) > 1 else ""
            parts.append(f"{low}{degrees[-1]}{source.attributes.get('temperature_unit', '°')}")
        if self.chance:
            parts.append(f"{self.chance:.0f}% chance of {'snow' if SNOWY & {*falling} else 'rain'}")
        if with_wind and (speeds := self.readings("wind_speed")):
            parts.append(f"wind {max(speeds):.0f} {source.attributes.get('wind_speed_unit', '')}".strip())
        return f"{self.label[:1].upper()}{self.label[1:]}: {', '.join(parts) or 'no details'}."

    def brings(self, topic: Topic | None) -> bool | None:
        """None when there is no telling, or the topic has no yes or no."""
        conditions = set(self.conditions)
        if not conditions:
            return None
        likely_rain = (self.chance or 0) >= LIKELY_PERCENT and not conditions & SNOWY
        return {
            "rain": bool(conditions & RAINY) or likely_rain,
            "snow": bool(conditions & SNOWY),
            "sun": bool(conditions & {"sunny", "partlycloudy"}),
        }.get(topic or "")


def present(source: Entity) -> Outlook:
    return Outlook("now", [source.attributes | {"condition": source.state}])


def describe_present(source: Entity) -> str:
    humidity = source.attributes.get("humidity")
    return present(source).describe(source, with_wind=True) + (f" Humidity {humidity:.0f}%." if humidity else "")


def verdict(outlooks: Sequence[Outlook], topic: Topic | None) -> str:
    """The short answer, worded so that it fits "will it rain?" and "will it stay dry?" alike."""
    answers = [outlook.brings(topic) for outlook in outlooks]
    if any(answers):
        return f"Expect {topic}."
    return f"No {topic} is expected." if answers and None not in answers else ""
