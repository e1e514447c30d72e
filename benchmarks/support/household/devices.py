"""The world's devices, cameras, weather and speakers, in a real Home Assistant."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from benchmarks.support.household.cases import Device, rooms, world
from benchmarks.support.household.judge import Entry
from tests.rigs import home_assistant

VOICE = "tts.voice"
Facts = dict[str, Any]
PERCENTAGES = {
    "brightness": ("brightness", 2.55),
    "position": ("current_position", 1),
    "speed": ("percentage", 1),
    "volume": ("volume_level", 0.01),
}
"""Home Assistant's name for each, and the size of one per cent."""
DETAILS = ("shuffle", "repeat", "group_members", "queue", "fan_mode", "oscillating")


def _can(kind: str, *features: str) -> Facts:
    return {"supported_features": [f"{kind.lower()}.{kind}EntityFeature.{feature}" for feature in features]}


ATTRIBUTES = {
    "light": {"supported_color_modes": ["brightness"], "brightness": 255},
    "fan": _can("Fan", "SET_SPEED"),
    "cover.living_blinds": _can("Cover", "OPEN", "CLOSE", "STOP", "SET_POSITION") | {"device_class": "blind"},
    "cover.garage_door": _can("Cover", "OPEN", "CLOSE") | {"device_class": "garage"},
    "climate": _can("Climate", "TARGET_TEMPERATURE", "TURN_ON", "TURN_OFF"),
    "vacuum": _can("Vacuum", "START", "STOP", "PAUSE", "RETURN_HOME", "STATE"),
    "sensor": {"device_class": "temperature", "unit_of_measurement": "°C"},
    "binary_sensor": {"device_class": "window"},
}
"""What the world leaves unsaid, by entity or by domain."""


class Devices:
    def __init__(self, server: home_assistant.HomeAssistant, now: datetime) -> None:
        self.server, self._now = server, now
        self._arranged: tuple[Facts, Facts] | None = None

    def arrange(self, given: dict[str, Device]) -> None:
        """Does nothing if the last case had the same devices, and left them alone."""
        if self._arranged == (given, self._states()):
            return
        entities = [_weather(), *(each for camera in world()["cameras"].items() for each in _camera(*camera))]
        for entity_id, (name, room, state, *more) in world()["home"].items():
            facts = _with_given({"state": state, **(more[0] if more else {})}, given.get(entity_id, Device()).stated)
            if entity_id.startswith("media_player."):
                settings = {"playing": ""} | facts | {"volume": facts["volume"] / 100}
                self.server.call("music_assistant.arrange", entity_id, **settings)
            else:
                entities.append({"id": entity_id, "name": name, "area": room, **_simulated(entity_id, facts)})
        areas, cameras = ([{"id": name, "name": name} for name in names] for names in (rooms(), world()["cameras"]))
        self.server.load({"areas": areas, "devices": cameras, "entities": entities}, now=self._now)
        self._arranged = given, self._states()

    def read(self) -> tuple[dict[str, Facts], list[Entry]]:
        """Each entity in the words of a case, and what has been announced."""
        states, heard = self._states(), {}
        for facts in states.values():
            for message in facts.get("announced", []):
                heard.setdefault(message, []).append(facts["friendly_name"])
        announced = [Entry("speak", f"{message} ({', '.join(speakers)})") for message, speakers in heard.items()]
        return {entity_id: _in_case_words(facts) for entity_id, facts in states.items()}, announced

    def _states(self) -> dict[str, Facts]:
        states = self.server.states().items()
        return {key: each["attributes"] | {"state": each["state"]} for key, each in states if key in world()["home"]}


@contextmanager
def devices(folder: Path, now: datetime) -> Iterator[Devices]:
    _install_speakers(folder / "custom_components/music_assistant")
    with home_assistant.running(folder) as server:
        known = [area["name"] for area in server.command("config/area_registry/list")]
        for room in set(rooms()) - set(known):  # made here, they outlive each load, and the speakers stay in them
            server.command("config/area_registry/create", name=room)
        server.rest("POST", "/api/config/config_entries/flow", {"handler": "music_assistant"})
        server.expose(*(entity_id for entity_id in world()["home"] if entity_id.startswith("media_player.")))
        yield Devices(server, now)


def _install_speakers(target: Path) -> None:
    shutil.copytree(Path(home_assistant.__file__).with_name("music_assistant"), target)
    for file in Path(__file__).with_name("speakers").glob("*.py"):
        if (target / file.name).exists():
            (target / file.name).rename(target / f"rig_{file.name}")
        shutil.copy(file, target)
    (target / "world.json").write_text(json.dumps(world(), default=str))


def _with_given(usual: Facts, given: Facts) -> Facts:
    """A given state replaces the usual position, and a given level or track implies a state."""
    if "state" in given:
        usual.pop("position", None)
        if given["state"] in ("idle", "off"):
            usual.pop("playing", None)
    elif given.get("brightness") or given.get("playing"):
        usual["state"] = "playing" if "playing" in given else "on"
    return usual | given


def _simulated(entity_id: str, facts: Facts) -> Facts:
    domain, state = entity_id.partition(".")[0], facts.pop("state")
    for key, (name, per_cent) in PERCENTAGES.items():
        if key in facts:
            facts[name] = round(facts.pop(key) * per_cent)
    if domain == "binary_sensor":
        state = "on" if state in ("open", "on") else "off"
    return {"state": state, "attributes": ATTRIBUTES.get(entity_id, ATTRIBUTES.get(domain, {})) | facts}


def _weather() -> Facts:
    now, days = world()["weather"]["now"], world()["weather"]["days"]
    forecast = [
        {"condition": d["condition"], "native_temperature": d["high"], "native_templow": d["low"]} for d in days
    ]
    attributes = {"temperature": now["temperature"], "daily_forecast": forecast}
    return {"id": "weather.home", "name": "Home", "state": now["condition"], "attributes": attributes}


def _camera(name: str, sees: str) -> list[Facts]:
    """With its sensors, as Frigate's integration names them."""
    key, somebody = name.lower(), sees != "nobody"
    entities = [
        (f"camera.{key}", name, None),
        (f"binary_sensor.{key}_motion", f"{name} Motion", "on" if somebody else "off"),
        (f"sensor.{key}_person_count", f"{name} Person Count", str(int(somebody))),
    ]
    return [{"id": entity_id, "name": label, "state": state, "device": name} for entity_id, label, state in entities]


def _in_case_words(facts: Facts) -> Facts:
    levels = {key: round((facts.get(name) or 0) / one) for key, (name, one) in PERCENTAGES.items() if name in facts}
    playing = " / ".join(filter(None, (facts.get(f"media_{key}") for key in ("title", "artist", "album_name"))))
    return (
        levels
        | ({"volume": 0} if facts.get("is_volume_muted") else {})
        | {"state": facts["state"], "temperature": facts.get("temperature"), "playing": playing}
        | {"details": {key: facts[key] for key in DETAILS if key in facts}}
    )
