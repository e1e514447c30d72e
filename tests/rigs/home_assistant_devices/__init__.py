"""An integration that runs inside Home Assistant, and fills it with the simulated devices of a home.

The command `model_home/load` replaces the last home. `home` is an inventory as in a `_fixtures.yaml`,
`setup` overrides states in it, and forecasts start at `now`.
"""

from contextlib import AsyncExitStack
from functools import reduce
from importlib import import_module
from operator import or_
from uuid import uuid4

from homeassistant.components import websocket_api
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry, device_registry, entity_registry, floor_registry
from homeassistant.helpers.entity_component import DATA_INSTANCES, EntityComponent
from homeassistant.setup import async_setup_component
from homeassistant.util import dt

from .devices import KINDS, LOG, Reading

DOMAIN = "model_home"


async def async_setup(hass, config):
    for domain in KINDS:
        await async_setup_component(hass, domain, config)
    hass.data[DOMAIN] = AsyncExitStack()
    websocket_api.async_register_command(hass, load)
    return True


async def async_setup_entry(_hass, _entry):
    return True


@websocket_api.websocket_command({"type": "model_home/load", "home": dict, "setup": dict, "now": str})
@websocket_api.async_response
async def load(hass, connection, message):
    home, removals = message["home"], hass.data[DOMAIN]
    await removals.aclose()
    if not hass.config_entries.async_entries(DOMAIN):
        await hass.config_entries.flow.async_init(DOMAIN, context={"source": "import"})
    (entry,) = hass.config_entries.async_entries(DOMAIN)
    areas = {area["id"]: _area(hass, area, removals) for area in home.get("areas", [])}
    devices, device_ids = device_registry.async_get(hass), {}
    for device in home.get("devices", []):
        identity = {"identifiers": {(DOMAIN, uuid4().hex)}, "name": device["name"]}
        device_ids[device["id"]] = made = devices.async_get_or_create(config_entry_id=entry.entry_id, **identity).id
        devices.async_update_device(made, area_id=areas.get(device.get("area")))
        removals.callback(devices.async_remove_device, made)
    entities = entity_registry.async_get(hass)
    for described in home["entities"]:
        entity_id = described["id"]
        domain = entity_id.partition(".")[0]
        entity = KINDS.get(domain, Reading)(entity_id, described["name"], dt.parse_datetime(message["now"]))
        for layer in described, message["setup"].get(entity_id, {}):
            entity.arrange(layer.get("state"), {k: _resolved(k, v) for k, v in (layer.get("attributes") or {}).items()})
        component = hass.data[DATA_INSTANCES].get(domain) or EntityComponent(LOG, domain, hass)
        await component.async_add_entities([entity])
        removals.callback(entities.async_remove, entity.entity_id)
        removals.push_async_callback(entity.async_remove, force_remove=True)
        assert entity.entity_id == entity_id, f"{entity_id} is taken"
        device_id, area_id = device_ids.get(described.get("device")), areas.get(described.get("area"))
        if device_id and devices.async_get(device_id).area_id == area_id:
            area_id = None  # An entity that is named after its device may have no area of its own.
        entities.async_update_entity(entity_id, config_entry_id=entry.entry_id, device_id=device_id, area_id=area_id)
        async_expose_entity(hass, "conversation", entity_id, True)
    connection.send_result(message["id"])


def _area(hass, described, removals):
    areas, floors = area_registry.async_get(hass), floor_registry.async_get(hass)
    if area := areas.async_get_area_by_name(described["name"]):
        return area.id
    floor = None
    if (name := described.get("floor")) and not (floor := floors.async_get_floor_by_name(name)):
        floor = floors.async_create(name)
        removals.callback(floors.async_delete, floor.floor_id)
    area = areas.async_create(described["name"], floor_id=floor and floor.floor_id)
    removals.callback(areas.async_delete, area.id)
    return area.id


def _resolved(key, value):
    """Inventories name constants as in `cover.CoverEntityFeature.OPEN`, and list the flags of a feature set."""
    if isinstance(value, list):
        values = [_resolved(key, each) for each in value]
        return reduce(or_, values) if key == "supported_features" and values else values
    match value.split(".") if isinstance(value, str) else None:
        case [domain, kind, member] if member.isupper():
            return getattr(import_module(f"homeassistant.components.{domain}"), kind)[member]
    return value
