from homeassistant.components.button import ButtonEntity

from .media_player import ROOMS, device


async def async_setup_entry(hass, entry, add):
    add(Heart(room) for room in ROOMS)


class Heart(ButtonEntity):
    _attr_translation_key = "favorite_now_playing"

    def __init__(self, room):
        self.entity_id = f"button.{room.lower()}_heart"
        self._attr_unique_id = f"{room}_favorite_now_playing"
        self._attr_device_info = device(room)

    async def async_press(self):
        """Home Assistant records the press as the button's state."""
