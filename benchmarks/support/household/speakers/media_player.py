from urllib.parse import parse_qs, urlsplit

from homeassistant.components.media_player import MediaPlayerEntityFeature as Can
from homeassistant.helpers import entity_platform

from . import rig_media_player as rig
from .library import TRACKS, WORLD
from .rig_media_player import device

__all__ = ["ROOMS", "async_setup_entry", "device"]

SPEAKERS = {entity_id: facts for entity_id, facts in WORLD["home"].items() if entity_id.startswith("media_player.")}
ROOMS = [room for _name, room, *_ in SPEAKERS.values()]


async def async_setup_entry(hass, entry, add):
    await rig.async_setup_entry(hass, entry, lambda _its_own_players: None)
    rig.PLAYERS.update({entity_id: Speaker(entity_id, name, room) for entity_id, (name, room, *_) in SPEAKERS.items()})
    add([rig.PLAYERS[entity_id] for entity_id in SPEAKERS])
    fields = {"state": str, "volume": float, "playing": str}
    entity_platform.async_get_current_platform().async_register_entity_service("arrange", fields, "arrange")


class Speaker(rig.Player):
    def __init__(self, entity_id, name, room):
        super().__init__(room)
        self.entity_id, self._attr_device_info = entity_id, device(room) | {"name": name}
        self._attr_supported_features |= Can.PLAY_MEDIA | Can.MEDIA_ANNOUNCE
        self.announced = []

    @property
    def extra_state_attributes(self):
        return super().extra_state_attributes | {"announced": self.announced}

    @property
    def media_album_name(self):
        return self.queue[self.index % len(self.queue)].get("album", {}).get("name") if self.queue else None

    async def arrange(self, state, volume, playing):
        """The rest of the library is queued, so that there is something to skip to."""
        self.queue = list(TRACKS) if playing or state in ("playing", "paused") else []
        self.index = next((n for n, track in enumerate(TRACKS) if playing.lower() in str(track).lower()), 0)
        self.radio_mode, self.announced = False, []
        self.show(
            state=state, volume_level=volume, is_volume_muted=False, shuffle=False, repeat="off", group_members=[]
        )

    async def async_play_media(self, media_type, media_id, **_options):
        self.announced = [*self.announced, *parse_qs(urlsplit(media_id).query)["message"]]
        self.show()
