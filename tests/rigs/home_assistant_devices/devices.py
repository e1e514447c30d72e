"""Devices that obey at once. Home Assistant's own base classes check each call and shape each state."""

import logging
from datetime import timedelta
from io import BytesIO
from uuid import uuid4

from homeassistant.components import (
    camera,
    climate,
    cover,
    fan,
    light,
    lock,
    media_player,
    switch,
    todo,
    vacuum,
    valve,
    weather,
)
from homeassistant.helpers.entity import Entity
from PIL import Image

LOG = logging.getLogger(__name__)
SKIES = {"fair": "sunny", "hot": "sunny", "cold": "partlycloudy"}  # what inventories call some kinds of day


def sets(**values):
    """A service that only stores these values."""

    async def service(self, **_ignored):
        self.change(**values)

    return service


def takes(name):
    """A service that stores its one argument."""

    async def service(self, *given, **named):
        self.change(**{name: [*given, *named.values()][0]})

    return service


class Device(Entity):
    _attr_should_poll = False
    defaults = {}
    renamed = {}

    def __init__(self, entity_id, name, now):
        self.entity_id, self.now = entity_id, now
        self.store(name=name, unique_id=uuid4().hex, **self.defaults)

    def store(self, **values):
        for name, value in values.items():
            setattr(self, f"_attr_{self.renamed.get(name, name)}", value)

    def change(self, **values):
        self.store(**values)
        self.async_write_ha_state()

    def arrange(self, state, attributes):
        if state is not None:
            self.store(**self.means({True: "on", False: "off"}[state] if isinstance(state, bool) else state))
        self.store(**attributes)

    def means(self, state):
        return {"state": state}


class Reading(Device):
    """A sensor, or anything else that takes no commands."""

    renamed = {"native_unit_of_measurement": "unit_of_measurement", "native_value": "state"}

    def arrange(self, state, attributes):
        if self.entity_id.startswith("binary_sensor.") and self.state == "unknown":
            self.store(state="off")
        super().arrange(state, attributes)


class Switch(Device, switch.SwitchEntity):
    defaults = {"is_on": False}
    async_turn_on, async_turn_off = sets(is_on=True), sets(is_on=False)

    def means(self, state):
        return {"is_on": state == "on"}


class Light(Device, light.LightEntity):
    defaults = {"is_on": False, "supported_color_modes": ["onoff"], "color_mode": "onoff"}
    defaults |= {"min_color_temp_kelvin": 2000, "max_color_temp_kelvin": 6500}
    means, async_turn_off = Switch.means, sets(is_on=False)

    def arrange(self, state, attributes):
        super().arrange("on" if state is None and attributes.get("brightness") else state, attributes)
        modes, mode = set(self._attr_supported_color_modes), self._attr_color_mode
        self.store(supported_color_modes=modes, color_mode=mode if mode in list(modes) else min(modes))

    async def async_turn_on(self, **settings):
        for mode in self.supported_color_modes:
            if f"{mode}_color" in settings or f"{mode}_kelvin" in settings:
                self.store(color_mode=mode)
        self.change(is_on=True, **settings)


class Fan(Device, fan.FanEntity):
    defaults = {"percentage": 0}
    async_turn_off, async_set_percentage = sets(percentage=0), takes("percentage")
    async_oscillate, async_set_direction = takes("oscillating"), takes("current_direction")
    async_set_preset_mode = takes("preset_mode")

    @property
    def supported_features(self):
        return fan.FanEntityFeature.TURN_ON | fan.FanEntityFeature.TURN_OFF | self._attr_supported_features

    def means(self, state):
        return {"percentage": 100 if state == "on" else 0}

    async def async_turn_on(self, percentage=None, preset_mode=None, **_ignored):
        self.change(percentage=percentage or 100, preset_mode=preset_mode)


class Opening(Device):
    defaults = {"current_position": 0}

    def means(self, state):
        return {"current_position": 100 if state in ("open", "on") else 0}

    @property
    def is_closed(self):
        return not getattr(self, f"_attr_{self.renamed['current_position']}")


class Cover(Opening, cover.CoverEntity):
    renamed = {"current_position": "current_cover_position"}
    async_open_cover, async_close_cover = sets(current_position=100), sets(current_position=0)
    async_set_cover_position, async_stop_cover = takes("current_position"), sets()
    async_set_cover_tilt_position = takes("current_cover_tilt_position")


class Valve(Opening, valve.ValveEntity):
    defaults = Opening.defaults | {"reports_position": False}
    renamed = {"current_position": "current_valve_position"}
    async_open_valve, async_close_valve = sets(current_position=100), sets(current_position=0)
    async_set_valve_position, async_stop_valve = takes("current_position"), sets()


class Lock(Device, lock.LockEntity):
    async_lock, async_unlock, async_open = sets(is_locked=True), sets(is_locked=False), sets(is_locked=False)

    def means(self, state):
        return {"is_locked": state == "locked"}


class Vacuum(Device, vacuum.StateVacuumEntity):
    renamed = {"state": "activity"}
    async_start, async_stop = sets(activity="cleaning"), sets(activity="idle")
    async_pause, async_return_to_base = sets(activity="paused"), sets(activity="returning")

    async def async_clean_segments(self, segment_ids, **_ignored):
        self.change(activity="cleaning", extra_state_attributes={"segments": segment_ids})


class Thermostat(Device, climate.ClimateEntity):
    defaults = {"native_temperature_unit": "°C", "hvac_mode": None, "hvac_modes": ["off", "heat"]}
    defaults |= {"fan_mode": None, "fan_modes": ["low", "high", "off"], "preset_mode": None, "preset_modes": []}
    defaults |= {"target_temp_low": None, "target_temp_high": None}
    renamed = {
        "state": "hvac_mode",
        "temperature": "target_temperature",
        "unit_of_measurement": "native_temperature_unit",
    }
    renamed |= {"target_temp_low": "target_temperature_low", "target_temp_high": "target_temperature_high"}
    async_set_hvac_mode, async_set_fan_mode = takes("hvac_mode"), takes("fan_mode")
    async_set_preset_mode = takes("preset_mode")

    async def async_set_temperature(self, **settings):
        self.change(**settings)


class Player(Device, media_player.MediaPlayerEntity):
    defaults = {"state": "off", "volume_level": 0.5, "media_track": 0}
    async_turn_on, async_turn_off = sets(state="idle"), sets(state="off")
    async_media_play, async_media_pause = sets(state="playing"), sets(state="paused")
    async_media_stop, async_set_shuffle = sets(state="idle"), takes("shuffle")
    async_set_volume_level, async_mute_volume = takes("volume_level"), takes("is_volume_muted")

    @property
    def media_track(self):
        return None if self.device_class == "tv" else self._attr_media_track

    async def async_play_media(self, media_type, media_id, **_ignored):
        self.change(state="playing", media_content_id=media_id)

    async def async_media_next_track(self):
        self.change(state="playing", media_track=self._attr_media_track + 1)

    async def async_media_previous_track(self):
        self.change(state="playing", media_track=self._attr_media_track - 1)


class TodoList(Device, todo.TodoListEntity):
    defaults = {"todo_items": []}

    def arrange(self, state, attributes):
        super().arrange(None, attributes)
        if "todo_items" in attributes:
            items = [{"summary": item} if isinstance(item, str) else item for item in attributes["todo_items"]]
            self.store(todo_items=[todo.TodoItem(**{"uid": uuid4().hex, "status": "needs_action"} | i) for i in items])

    async def async_create_todo_item(self, item):
        item.uid = uuid4().hex
        self.change(todo_items=[*self.todo_items, item])

    async def async_update_todo_item(self, item):
        self.change(todo_items=[item if old.uid == item.uid else old for old in self.todo_items])

    async def async_delete_todo_items(self, uids):
        self.change(todo_items=[item for item in self.todo_items if item.uid not in uids])


class Weather(Device, weather.WeatherEntity):
    """Each entry of `daily_forecast` is a condition, or a whole forecast without its time."""

    defaults = {"daily_forecast": [], "supported_features": weather.WeatherEntityFeature.FORECAST_DAILY}
    renamed = {"state": "condition", "temperature": "native_temperature", "temperature_unit": "native_temperature_unit"}

    async def async_forecast_daily(self):
        days = [
            {"condition": SKIES.get(day, day)} if isinstance(day, str) else day for day in self._attr_daily_forecast
        ]
        return [day | {"datetime": (self.now + timedelta(ahead)).isoformat()} for ahead, day in enumerate(days)]


class Camera(Device, camera.Camera):
    def __init__(self, *facts):
        camera.Camera.__init__(self)
        super().__init__(*facts)

    def camera_image(self, width=None, height=None):
        Image.new("RGB", (1920, 1080), "green").save(picture := BytesIO(), "JPEG")
        return picture.getvalue()


KINDS = {"switch": Switch, "light": Light, "fan": Fan, "cover": Cover, "valve": Valve, "lock": Lock, "vacuum": Vacuum}
KINDS |= {"climate": Thermostat, "media_player": Player, "todo": TodoList, "weather": Weather, "camera": Camera}
