"""The service call that carries out a verb on one entity, and how to tell that it worked."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from muninn.errors import MuninnError
from muninn.services.home_assistant import Json
from muninn.tools.home.model import Area, Entity
from muninn.tools.home.orders import HVAC_MODES, WHITES, Value, Verb, within
from muninn.words import join

# Bits of `supported_features`.
SET_POSITION, FAN_SET_SPEED, PLAYER_PAUSE, PLAYER_SET_VOLUME = 4, 1, 1, 4
SET_TILT, OPEN_TILT, CLEAN_AREA = 128, 16, 16384

OUTCOMES = {
    "turn_on": ("turn on", "Turned on", ()),
    "turn_off": ("turn off", "Turned off", ("off", "standby")),
    "open_cover": ("open", "Opened", ("open", "opening")),
    "close_cover": ("close", "Closed", ("closed", "closing")),
    "stop_cover": ("stop", "Stopped", ("open", "closed")),
    "open_valve": ("open", "Opened", ("open", "opening")),
    "close_valve": ("close", "Closed", ("closed", "closing")),
    "lock": ("lock", "Locked", ("locked",)),
    "unlock": ("unlock", "Unlocked", ("unlocked", "open")),
    "start": ("start", "Started", ("cleaning",)),
    "stop": ("stop", "Stopped", ("idle", "docked", "paused", "off")),
    "pause": ("pause", "Paused", ("paused", "idle")),
    "return_to_base": ("send home", "Sent home", ("returning", "docked")),
    "media_pause": ("pause", "Paused", ("paused", "idle", "off")),
    "media_stop": ("stop", "Stopped", ("paused", "idle", "off")),
    "media_play": ("resume", "Resumed", ("playing", "buffering")),
    "alarm_disarm": ("disarm", "Disarmed", ("disarmed",)),
    **{f"alarm_arm_{mode}": ("arm", "Armed", (f"armed_{mode}", "arming")) for mode in ("away", "home", "night")},
}
"""For each plain service: how to ask, how to tell, and the states that prove it. None listed means any but off."""

SERVICES: dict[str, dict[str, str]] = {
    "cover": {"on open up": "open_cover", "off close down lock": "close_cover", "stop": "stop_cover"},
    "valve": {"on open up": "open_valve", "off close down stop": "close_valve"},
    "lock": {"lock close": "lock", "unlock open": "unlock"},
    "vacuum": {"on resume": "start", "stop": "stop", "pause": "pause", "off dock": "return_to_base"},
    "media_player": {"on": "turn_on", "off close": "turn_off", "pause stop": "media_pause", "resume": "media_play"},
    "alarm_control_panel": {"disarm": "alarm_disarm", "arm": "alarm_arm_away"},
}
_SWITCHED = {"on": "turn_on", "off close stop": "turn_off"}


@dataclass(frozen=True)
class Dial:
    """A level from 0 to 100."""

    attribute: str
    full: float
    """The attribute's value at 100."""
    service: str
    argument: str
    step: int


DIALS = {
    "light": Dial("brightness", 255, "turn_on", "brightness_pct", 20),
    "fan": Dial("percentage", 100, "set_percentage", "percentage", 25),
    "cover": Dial("current_position", 100, "set_cover_position", "position", 20),
    "valve": Dial("current_position", 100, "set_valve_position", "position", 20),
    "media_player": Dial("volume_level", 1, "volume_set", "volume_level", 10),
    "humidifier": Dial("humidity", 100, "set_humidity", "humidity", 5),
}


@dataclass(frozen=True)
class Move:
    entity: Entity
    service: str
    asking: str
    telling: str
    """Both with {} for the names."""
    holds: Callable[[Entity], object] | None = None
    """None when no state would show it."""
    data: Json = field(default_factory=dict)
    is_final: bool = False
    """No earlier state would take it back."""


def plan(entity: Entity, verb: Verb, value: Value) -> Move:
    """Raises `MuninnError` when the entity cannot do it."""
    domain = entity.domain
    if not entity.available:
        raise MuninnError(f"{entity.name} is unavailable. Check its power and its connection.")
    if verb == "off" and domain not in ("cover", "valve"):
        value = Value()  # a stray figure must not leave it running
    if domain in ("scene", "script") and verb in ("on", "set"):
        return Move(entity, "turn_on", "run {}", "Started {}", is_final=True)
    if verb in ("next", "previous"):
        return _skip(entity, verb)
    if value.tilts:
        return tilt(entity, _tilt_level(entity, verb, value))
    if (value.unit == "mode" and value.word not in HVAC_MODES and verb != "arm") or (domain == "fan" and value.word):
        return preset(entity, value.word)
    if verb in ("mute", "unmute"):
        return mute(entity, verb == "mute")
    if verb == "arm" and value.word in ("home", "night"):
        return plain(entity, f"alarm_arm_{value.word}")
    if domain in ("climate", "water_heater") and (verb in ("set", "up", "down") or value.number or value.word):
        return _heat(entity, verb, value)
    if domain == "light" and verb != "off" and (value.word or value.unit == "kelvin"):
        return _tint(entity, value)
    if value.unit == "times" and value.number and domain in DIALS:
        return dial(entity, min((level_of(entity) or 0) * value.number, 100))
    if verb == "up" and domain in ("light", "fan") and not (_has_dial(entity) or is_active(entity)):
        return plain(entity, "turn_on")
    travels = domain in ("cover", "valve")
    if domain in DIALS and (value.number is not None or (value.relative if travels else verb in ("up", "down"))):
        return dial(entity, _level(entity, verb, value))
    if domain == "media_player" and verb == "stop" and not entity.supports(PLAYER_PAUSE):
        return plain(entity, "media_stop")
    if domain == "media_player" and verb == "on" and entity.state == "paused":
        verb = "resume"
    for verbs, service in SERVICES.get(domain, _SWITCHED).items():
        if verb in verbs.split():
            return plain(entity, service)
    raise MuninnError(f"What should I set {entity.name} to? Say it again with a level, such as 50 percent.")


def is_active(entity: Entity) -> bool:
    return entity.state not in ("off", "closed", "closing", "standby", "docked", "locked", "unavailable", "unknown")


def plain(entity: Entity, service: str) -> Move:
    asking, telling, states = OUTCOMES[service]

    def holds(now: Entity) -> bool:
        partly_open = service.startswith("open_") and now.attributes.get("current_position") not in (None, 100)
        return (now.state in states if states else is_active(now)) and (not partly_open or now.state == "opening")

    return Move(entity, service, f"{asking} {{}}", f"{telling} {{}}", holds)


def level_of(entity: Entity) -> float | None:
    knob = DIALS[entity.domain]
    if entity.state == "off" and entity.domain in ("light", "fan"):
        return 0
    reading = entity.attributes.get(knob.attribute)
    return reading * 100 / knob.full if isinstance(reading, int | float) else None


def dial(entity: Entity, percent: float) -> Move:
    knob, percent = DIALS[entity.domain], round(percent)
    if not _has_dial(entity):
        if percent in (0, 100) and entity.domain != "media_player":
            return plan(entity, "on" if percent else "off", Value())
        raise MuninnError(f"{entity.name} cannot be set to a level.")
    tolerance = max(1.5, entity.attributes.get("percentage_step", 0) - 1)  # a fan takes its nearest speed

    def holds(now: Entity) -> bool:
        level = level_of(now)
        return now.state in ("opening", "closing") or (level is not None and abs(level - percent) <= tolerance)

    what = "the volume of {}" if entity.domain == "media_player" else "{}"
    data = {knob.argument: percent / 100 if knob.full == 1 else percent}
    return setting(entity, knob.service, f"{percent}%", data, holds, what)


def setting(
    entity: Entity, service: str, to: str, data: Json, holds: Callable[[Entity], object], what: str = "{}"
) -> Move:
    return Move(entity, service, f"set {what} to {to}", f"Set {what} to {to}", holds, data)


def mute(entity: Entity, muted: bool) -> Move:
    """By the volume where that can be set, so that "turn it up" is heard afterwards. Otherwise by the mute switch."""
    asking, telling = ("mute {}", "Muted {}") if muted else ("unmute {}", "Unmuted {}")
    if _has_dial(entity) and not entity.attributes.get("is_volume_muted"):
        return replace(dial(entity, 0 if muted else entity.audible_volume * 100), asking=asking, telling=telling)

    def holds(now: Entity) -> bool:
        return bool(now.attributes.get("is_volume_muted") or level_of(now) == 0) == muted

    return Move(entity, "volume_mute", asking, telling, holds, {"is_volume_muted": muted})


def thermostat(entity: Entity, degrees: float) -> Move:
    def holds(now: Entity) -> bool:
        return abs((now.attributes.get("temperature") or 0) - degrees) <= 0.5

    return setting(entity, "set_temperature", f"{degrees:g}°", {"temperature": degrees}, holds)


def hvac_mode(entity: Entity, mode: str) -> Move:
    if mode not in entity.attributes.get("hvac_modes", ()):
        raise MuninnError(f"{entity.name} has no {mode} mode.")
    return setting(entity, "set_hvac_mode", mode, {"hvac_mode": mode}, lambda now: now.state == mode)


def preset(entity: Entity, word: str) -> Move:
    modes: list[str] = entity.attributes.get("preset_modes") or []
    mode = next(
        (mode for mode in modes if word.casefold() in (mode.casefold(), *re.split(r"[ _]", mode.casefold()))), None
    )
    if mode is None:
        raise MuninnError(f"{entity.name} has no {word} mode.{f' It has {join(modes)}.' if modes else ''}")
    return setting(
        entity,
        "set_preset_mode",
        f"{mode} mode",
        {"preset_mode": mode},
        lambda now: now.attributes.get("preset_mode") == mode,
    )


def tilt(entity: Entity, percent: float) -> Move:
    def holds(now: Entity) -> bool:
        return bool(abs(now.attributes.get("current_tilt_position", -100) - percent) <= 1.5)

    if entity.supports(SET_TILT):
        data = {"tilt_position": round(percent)}
        return setting(entity, "set_cover_tilt_position", f"{percent:.0f}%", data, holds, "the tilt of {}")
    if percent not in (0, 100) or not entity.supports(OPEN_TILT):
        raise MuninnError(f"{entity.name} cannot be tilted{' to a level' if entity.supports(OPEN_TILT) else ''}.")
    asking, telling, _ = OUTCOMES["open_cover" if percent else "close_cover"]
    shown = holds if "current_tilt_position" in entity.attributes else None
    return Move(entity, f"{asking}_cover_tilt", f"{asking} the slats of {{}}", f"{telling} the slats of {{}}", shown)


def clean(entity: Entity, areas: list[Area]) -> Move:
    """A vacuum with no map of the rooms does its usual round."""
    whole = plan(entity, "on", Value())
    if not (entity.supports(CLEAN_AREA) and entity.mapped_areas):
        return replace(whole, telling="Started {} on its usual round, as it cannot be sent to one room")
    if not (mapped := [area for area in areas if area.id in entity.mapped_areas]):
        raise MuninnError(
            f"{entity.name} has no map of {join([area.name for area in areas])}. Map it in Home Assistant."
        )
    rooms = join([area.name for area in mapped]).replace("{", "(").replace("}", ")")
    data = {"cleaning_area_id": [area.id for area in mapped]}
    return Move(entity, "clean_area", f"send {{}} to clean {rooms}", f"Sent {{}} to clean {rooms}", whole.holds, data)


def _skip(entity: Entity, way: str) -> Move:
    before = entity.track
    holds = (lambda now: now.track != before) if before else None
    return Move(entity, f"media_{way}_track", "skip on {}", f"Skipped to the {way} track on {{}}", holds, is_final=True)


def _tilt_level(entity: Entity, verb: Verb, value: Value) -> float:
    sign, now = -1 if verb in ("close", "down", "off") else 1, entity.attributes.get("current_tilt_position")
    if value.relative and now is not None:
        return float(min(max(now + sign * (value.number or DIALS["cover"].step), 0), 100))
    if value.number is not None:
        return within(value.number, 0, 100, entity.name, "%")
    if verb == "set":
        raise MuninnError(f"How far should I tilt {entity.name}? Say it again with open, closed or a percentage.")
    return 100 if sign > 0 else 0


def _has_dial(entity: Entity) -> bool:
    if entity.domain == "light":
        return entity.attributes.get("supported_color_modes") != ["onoff"]
    feature = {"fan": FAN_SET_SPEED, "media_player": PLAYER_SET_VOLUME}.get(entity.domain, SET_POSITION)
    return entity.domain == "humidifier" or entity.supports(feature)


def _level(entity: Entity, verb: Verb, value: Value) -> float:
    if value.number is not None and not (value.relative and verb != "set"):
        percent = within(value.number, 0, 100, entity.name, "%")
        return 100 - percent if verb == "close" and percent not in (0, 100) else percent
    now = level_of(entity)
    if now is None and not _has_dial(entity):
        return 100 if verb in ("up", "on", "open") else 50
    if now is None:
        raise MuninnError(f"{entity.name} does not report its level. Give me a figure, such as 50 percent.")
    step = value.number or DIALS[entity.domain].step
    if verb in ("up", "on", "open"):
        return min(now + step, 100)
    return max(now - step, min(now, 5) if entity.domain in ("light", "fan") else 0)  # dimming never switches off


def _heat(entity: Entity, verb: Verb, value: Value) -> Move:
    if value.word in HVAC_MODES and value.number is None:
        return hvac_mode(entity, HVAC_MODES[value.word])
    if value.unit == "level":  # "heating on high" is one step, never the top of the dial
        verb, value = "up" if (value.number or 0) > 50 else "down", Value()
    target, degrees = entity.attributes.get("temperature"), value.number
    if verb in ("up", "down") and (degrees is None or value.relative):
        if target is None:
            raise MuninnError(f"{entity.name} has no single target temperature. Give me a figure, or turn it on first.")
        step = degrees or (2 if target > 45 and entity.domain == "climate" else 1)  # above 45 it is Fahrenheit
        degrees = target + (step if verb == "up" else -step)
    if degrees is None:
        raise MuninnError(f"What should I set {entity.name} to? Say it again with a temperature.")
    lowest, highest = entity.attributes.get("min_temp", 5), entity.attributes.get("max_temp", 95)
    return thermostat(entity, within(degrees, lowest, highest, entity.name, "°"))


def _tint(entity: Entity, value: Value) -> Move:
    modes = set(entity.attributes.get("supported_color_modes") or ())
    is_white = value.unit == "kelvin" or value.word in (*WHITES, "warmer", "cooler")
    if not modes & {"hs", "xy", "rgb", "rgbw", "rgbww", *(["color_temp"] if is_white or value.word == "white" else [])}:
        raise MuninnError(f"{entity.name} cannot change its colour.")
    data: Json = {"color_name": value.word.replace(" ", "")}
    if is_white:
        lowest = entity.attributes.get("min_color_temp_kelvin") or 2000
        highest = entity.attributes.get("max_color_temp_kelvin") or 6500
        now = entity.attributes.get("color_temp_kelvin") or 4000
        kelvin = min(max(WHITES.get(value.word) or now + (-700 if value.word == "warmer" else 700), lowest), highest)
        if value.unit == "kelvin" and value.number is not None:
            kelvin = within(value.number, lowest, highest, entity.name, " K")
        data = {"color_temp_kelvin": round(kelvin)}
    if value.number is not None and value.unit != "kelvin":
        data["brightness_pct"] = within(value.number, 0, 100, entity.name, "%")
    before = entity.attributes.get("rgb_color")

    def holds(now: Entity) -> bool:
        near = abs((now.attributes.get("color_temp_kelvin") or 0) - data.get("color_temp_kelvin", -1000)) < 150
        return now.state == "on" and (near or now.attributes.get("rgb_color") != before)

    return setting(entity, "turn_on", f"{data['color_temp_kelvin']} K" if is_white else value.word, data, holds)
