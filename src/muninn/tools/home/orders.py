"""What can be asked of a device, and the values that go with it."""

import re
from dataclasses import dataclass
from typing import Literal

from muninn.errors import MuninnError
from muninn.tools.home.vocabulary import spoken_words

Verb = Literal[
    "on", "off", "open", "close", "lock", "unlock", "set", "up", "down", "stop", "pause", "resume", "next", "previous",
    "mute", "unmute", "dock", "toggle", "arm", "disarm",
]  # fmt: skip

_POWERED = "light switch fan media_player climate input_boolean humidifier water_heater"
_GRADED = "light cover fan valve climate media_player humidifier water_heater"
DOMAINS: dict[Verb, str] = {
    "on": f"{_POWERED} valve vacuum scene script cover",
    "off": f"{_POWERED} valve vacuum script cover",
    "toggle": f"{_POWERED} valve cover",
    "open": "cover valve lock",
    "close": "cover valve lock media_player light switch fan",
    "lock": "lock cover",
    "unlock": "lock",
    "set": f"{_GRADED} scene",
    "up": _GRADED,
    "down": _GRADED,
    "stop": "media_player vacuum fan valve cover switch climate humidifier light script",
    "pause": "media_player vacuum",
    "resume": "media_player vacuum",
    "next": "media_player",
    "previous": "media_player",
    "mute": "media_player",
    "unmute": "media_player",
    "dock": "vacuum",
    "arm": "alarm_control_panel",
    "disarm": "alarm_control_panel",
}
"""What each verb can be done to. Where the words fit several domains equally, the earlier is meant."""

COLOURS = (
    "(?:(?:light|dark) (?=blue|green))?(?:red|orange|yellow|green|blue|purple|violet|pink|white|cyan|magenta|turquoise|"
    "teal|gold|indigo|lime|lavender|coral|crimson|salmon|aqua|navy|maroon|brown)"
)
WHITES = {
    "candlelight": 1900,
    "warm": 2700,
    "soft": 3000,
    "neutral": 4000,
    "cool": 5000,
    "cold": 5000,
    "daylight": 6500,
}
HVAC_MODES = {"heat": "heat", "heating": "heat", "cool": "cool", "cooling": "cool", "auto": "auto", "dry": "dry"}
LEVELS = {
    **dict.fromkeys(("max", "maximum", "full", "highest", "brightest", "high"), 100),
    "medium": 50,
    "low": 25,
    "min": 1,
    "minimum": 1,
    "lowest": 1,
    "dimmest": 1,
}


@dataclass(frozen=True)
class Value:
    number: float | None = None
    unit: str = ""
    relative: bool = False
    """A step, as in "by 10 percent" or "a bit"."""
    word: str = ""
    """A colour, a shade of white or a mode."""
    tilts: bool = False
    """It is for the slats of a blind."""


def read_value(text: str) -> Value:
    said = " ".join(spoken_words(text))
    if factor := re.search(r"\b(?:(halved)|doubled)\b", said):
        return Value(0.5 if factor[1] else 2, "times")
    figure = re.search(r"(-?\d+(?:\.\d+)?)(?!\d| ?s\b) ?(percent|degrees|kelvin|k\b)?", said)
    level = next((LEVELS[word] for word in said.split() if word in LEVELS), None)
    word = re.search(rf"\b(?:warmer|cooler|{'|'.join([*HVAC_MODES, *WHITES])}|{COLOURS}|away|night|home)\b", said)
    preset = re.search(r"(\w+) (?:mode|preset)\b", said)
    if preset and not figure:
        return Value(unit="mode", word=preset[1])
    value = Value(
        float(figure[1]) if figure else level,
        (figure[2] or "") if figure else "level" if level else "",
        bool(re.search(r"\b(?:by|bit|little|slightly)\b", said)),
        word[0] if word else "",
        bool(re.search(r"(?<!full )\b(?:tilt|slat|louv)", said)),
    )
    return Value(value.number, "kelvin", word=value.word) if value.unit == "k" else value


def domains_for(verb: Verb, value: Value) -> list[str]:
    domains = DOMAINS[verb].split()
    if value.tilts:
        return ["cover"]
    if verb not in ("arm", "disarm") and (value.unit == "mode" or value.word == "auto"):
        return ["climate", "fan"]
    if value.unit == "degrees":
        return ["climate", "water_heater"]
    if value.word in ("warmer", "cooler", *HVAC_MODES):
        return ["climate", "light"]
    if value.unit == "kelvin" or (value.word and "light" in domains):
        return ["light"]
    if value.unit in ("percent", "level", "times"):
        graded = [domain for domain in domains if domain not in ("climate", "water_heater", "lock")]
        return [*graded, "climate"] if value.unit == "level" else graded
    if value.number and not value.relative and 15 <= value.number <= 28 and "climate" in domains:
        return sorted(domains, key=lambda domain: domain != "climate")  # "the study to 21" is a temperature
    return domains


def within(number: float, lowest: float, highest: float, what: str, unit: str) -> float:
    if not lowest <= number <= highest:
        raise MuninnError(f"{what} goes from {lowest:g}{unit} to {highest:g}{unit}, so I cannot set {number:g}{unit}.")
    return number
