"""The house as Home Assistant describes it: floors, areas and entities."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from muninn.household.names import name_key
from muninn.services.home_assistant import Json
from muninn.tools.home.rooms import other_names

T = TypeVar("T")

LONGEST_NAME = 80
_SECRET_ATTRIBUTES = ("access_token", "entity_picture", "entity_picture_local")


@dataclass(frozen=True)
class Floor:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    level: int | None = None


@dataclass(frozen=True)
class Area:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    floor: Floor | None = None

    def is_called(self, name: str) -> bool:
        return name_key(name.replace("_", " ")) in map(name_key, (self.name, self.id.replace("_", " "), *self.aliases))


@dataclass(eq=False)
class Entity:
    """Its state and attributes follow the real thing's."""

    id: str
    name: str
    state: str = "unknown"
    attributes: Json = field(default_factory=dict)
    aliases: tuple[str, ...] = ()
    area: Area | None = None
    device_id: str | None = None
    device_name: str = ""
    platform: str = ""
    translation_key: str | None = None
    unique_id: str = ""
    config_entry_id: str | None = None
    mapped_areas: tuple[str, ...] = ()
    """The ids of the areas that a vacuum can be sent to."""
    audible_volume: float = 0.2
    """A player's last volume above zero, which unmuting returns to."""

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]

    @property
    def floor(self) -> Floor | None:
        return self.area.floor if self.area else None

    @property
    def device_class(self) -> str | None:
        return self.attributes.get("device_class")

    @property
    def available(self) -> bool:
        return self.state != "unavailable"

    @property
    def track(self) -> list[object]:
        """Whatever a player tells of what it plays. Empty when it tells nothing."""
        facts = (self.attributes.get(f"media_{fact}") for fact in ("content_id", "title", "track"))
        return [fact for fact in facts if fact is not None]

    def supports(self, feature: int) -> bool:
        return bool(self.attributes.get("supported_features", 0) & feature)

    def update(self, state: Json) -> None:
        self.state = state["state"]
        self.audible_volume = state["attributes"].get("volume_level") or self.audible_volume
        self.attributes = {key: value for key, value in state["attributes"].items() if key not in _SECRET_ATTRIBUTES}


@dataclass(eq=False)
class Picture:
    entities: dict[str, Entity]
    """The exposed ones, by id. Nothing else may be shown or changed."""
    areas: list[Area] = field(default_factory=list)
    unexposed: dict[str, Entity] = field(default_factory=dict)
    """Only for `siblings`, and for judging what a group or a scene reaches."""
    temperature_unit: str = "°C"
    _derived: dict[Callable[..., Any], Any] = field(default_factory=dict, repr=False)

    def of(self, *domains: str) -> list[Entity]:
        return [entity for entity in self.entities.values() if entity.domain in domains]

    def area(self, name: str | None) -> Area | None:
        """By name, alias or id, or else by an everyday name."""
        if not name:
            return None
        name = self.everyday_names().get(name.casefold(), name)
        return next((area for area in self.areas if area.is_called(name)), None)

    def everyday_names(self) -> dict[str, str]:
        return other_names(name for area in self.areas for name in (area.name, *area.aliases))

    def siblings(self, entity: Entity) -> list[Entity]:
        """The other entities of an exposed entity's device, exposed or not."""
        everything = (*self.entities.values(), *self.unexposed.values())
        return [e for e in everything if e.device_id and e.device_id == entity.device_id and e is not entity]

    def any_entity(self, entity_id: str) -> Entity | None:
        return self.entities.get(entity_id) or self.unexposed.get(entity_id)

    def derived(self, build: Callable[["Picture"], T]) -> T:
        """Something worked out from the names, once. A renaming makes a new picture."""
        if build not in self._derived:
            self._derived[build] = build(self)
        value: T = self._derived[build]
        return value


def draw(
    floors: list[Json], areas: list[Json], devices: list[Json], entries: Json, states: list[Json], exposed: set[str]
) -> Picture:
    """From the registries' own records. `entries` is the entity registry by id."""
    floor_of = {f["floor_id"]: Floor(f["floor_id"], _tidy(f["name"]), _aliases(f), f.get("level")) for f in floors}
    area_of = {
        a["area_id"]: Area(a["area_id"], _tidy(a["name"]), _aliases(a), floor_of.get(a.get("floor_id"))) for a in areas
    }
    device_of = {device["id"]: device for device in devices}
    picture = Picture({}, list(area_of.values()))
    for state in states:
        entry = entries.get(state["entity_id"]) or {}
        device = device_of.get(entry.get("device_id"), {})
        parent = device_of.get(device.get("parent_device_id"), {})
        entity = Entity(
            state["entity_id"],
            _tidy(state["attributes"].get("friendly_name") or state["entity_id"].partition(".")[2].replace("_", " ")),
            aliases=_aliases(entry),
            area=area_of.get(entry.get("area_id") or device.get("area_id") or parent.get("area_id")),
            device_id=entry.get("device_id"),
            device_name=_tidy(device.get("name_by_user") or device.get("name") or ""),
            platform=entry.get("platform", ""),
            translation_key=entry.get("translation_key"),
            unique_id=str(entry.get("unique_id", "")),
            config_entry_id=entry.get("config_entry_id"),
            mapped_areas=tuple(entry.get("options", {}).get("vacuum", {}).get("area_mapping", ())),
        )
        entity.update(state)
        (picture.entities if entity.id in exposed else picture.unexposed)[entity.id] = entity
    return picture


def _aliases(record: Json) -> tuple[str, ...]:
    aliases: Iterable[str | None] = record.get("aliases") or ()
    return tuple(_tidy(alias) for alias in aliases if alias)  # null stands for the entity's own name


def _tidy(name: object) -> str:
    return " ".join(str(name).split())[:LONGEST_NAME]
