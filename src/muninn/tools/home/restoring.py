"""Remembering an entity's state, and the move that brings it back."""

from muninn.services.home_assistant import Json
from muninn.tools.home import moves
from muninn.tools.home.model import Entity
from muninn.tools.home.moves import DIALS, Move
from muninn.tools.home.orders import Value, Verb

_COLOURS = {"color_temp": "color_temp_kelvin"} | {
    mode: f"{mode}_color" for mode in ("hs", "xy", "rgb", "rgbw", "rgbww")
}
_KEPT = {
    "color_mode",
    "temperature",
    "is_volume_muted",
    "preset_mode",
    "current_tilt_position",
    *_COLOURS.values(),
    *(dial.attribute for dial in DIALS.values()),
}
_VERB_FOR_STATE: dict[str, Verb] = {
    "on": "on",
    "off": "off",
    "standby": "off",
    "open": "open",
    "opening": "open",
    "closed": "close",
    "closing": "close",
    "locked": "lock",
    "unlocked": "unlock",
    "playing": "resume",
    "paused": "pause",
    "idle": "stop",
    "cleaning": "on",
    "docked": "dock",
    "returning": "dock",
    "disarmed": "disarm",
}


def snapshot(entity: Entity) -> Json:
    kept = {key: value for key, value in entity.attributes.items() if key in _KEPT and value is not None}
    return {"state": entity.state, "attributes": kept}


def way_back(entity: Entity, earlier: Json) -> Move | None:
    """None when there is nothing to put back."""
    was = Entity(entity.id, entity.name, earlier["state"], earlier["attributes"])
    if snapshot(entity) == earlier:
        return None
    if entity.domain == "light" and was.state == "on":
        return _light(entity, was)
    if entity.domain == "climate" and was.state != entity.state:
        return moves.hvac_mode(entity, was.state)
    for attribute, move in (("preset_mode", moves.preset), ("current_tilt_position", moves.tilt)):
        if was.state == entity.state and was.attributes.get(attribute) not in (None, entity.attributes.get(attribute)):
            return move(entity, was.attributes[attribute])
    if entity.domain in ("climate", "water_heater") and was.state == entity.state and "temperature" in was.attributes:
        return moves.thermostat(entity, was.attributes["temperature"])
    muted = bool(was.attributes.get("is_volume_muted"))
    if was.state == entity.state and muted != bool(entity.attributes.get("is_volume_muted")):
        return moves.mute(entity, muted)
    if entity.domain in DIALS and (was.state == entity.state or was.state == "open" or entity.domain == "fan"):
        level = moves.level_of(was)
        if level is not None and level != moves.level_of(entity):
            return moves.dial(entity, level)
    if was.state.startswith("armed_"):
        return moves.plan(entity, "arm", Value(word=was.state.removeprefix("armed_")))
    verb = "on" if entity.state == "off" and was.state != "off" else _VERB_FOR_STATE.get(was.state)
    return moves.plan(entity, verb, Value()) if verb and was.state != entity.state else None


def _light(entity: Entity, was: Entity) -> Move:
    keys = ("brightness", _COLOURS.get(was.attributes.get("color_mode", "")))
    data = {key: value for key, value in was.attributes.items() if key in keys and value}

    def holds(now: Entity) -> bool:
        return now.state == "on" and abs((now.attributes.get("brightness") or 0) - data.get("brightness", 0)) <= 3

    return Move(entity, "turn_on", "put {} back", "Put {} back", holds if data else moves.is_active, data)
