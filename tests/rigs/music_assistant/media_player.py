import probatio as schema
from homeassistant.components.media_player import BrowseMedia, MediaPlayerEntity, SearchMedia
from homeassistant.components.media_player import MediaPlayerEntityFeature as Can
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_platform

from .library import ITEMS, tracks_of, words_of

ROOMS = ["Den", "Gym", "Nursery"]
PLAYERS = {}


def device(room):
    return {"identifiers": {("music_assistant", room)}, "name": f"{room} speaker", "suggested_area": room}


async def async_setup_entry(hass, entry, add):
    PLAYERS.update({player.entity_id: player for player in map(Player, ROOMS)})
    add([*PLAYERS.values(), Jukebox("Cellar")])
    register = entity_platform.async_get_current_platform().async_register_entity_service
    enqueue = schema.In(["play", "replace", "next", "replace_next", "add"])
    register(
        "play_media",
        {schema.Required("media_id"): [cv.string], "enqueue": enqueue, "radio_mode": cv.boolean},
        "queue_up",
    )
    register("transfer_queue", {"source_player": cv.entity_id, "auto_play": cv.boolean}, "take_over")


class Player(MediaPlayerEntity):
    """`queue` and `radio_mode` are attributes here only so that tests can see them."""

    _attr_should_poll = False
    _attr_supported_features = Can.PLAY | Can.PAUSE | Can.STOP | Can.NEXT_TRACK | Can.PREVIOUS_TRACK | Can.GROUPING
    _attr_supported_features |= Can.VOLUME_SET | Can.VOLUME_MUTE | Can.SHUFFLE_SET | Can.REPEAT_SET

    def __init__(self, room):
        self.entity_id, self._attr_unique_id = f"media_player.{room.lower()}", room
        self._attr_device_info, self._attr_has_entity_name, self._attr_name = device(room), True, None
        self._attr_state, self._attr_volume_level, self._attr_group_members = "idle", 0.3, []
        self.queue, self.index, self.radio_mode = [], 0, False

    @property
    def extra_state_attributes(self):
        return {"mass_player_type": "player", "queue": [t["uri"] for t in self.queue], "radio_mode": self.radio_mode}

    def show(self, **facts):
        track = self.queue[self.index % len(self.queue)] if self.queue else {}
        facts |= {"media_title": track.get("name"), "media_content_id": track.get("uri")}
        facts["media_artist"] = "/".join(artist["name"] for artist in track.get("artists", [])) or None
        for name, value in facts.items():
            setattr(self, f"_attr_{name}", value)
        self.async_write_ha_state()

    async def queue_up(self, media_id, enqueue="play", radio_mode=False):
        tracks = [track for uri in media_id for track in tracks_of(uri)]
        if enqueue in ("next", "add"):
            place = self.index + 1 if enqueue == "next" else len(self.queue)
            self.queue[place:place] = tracks
            self.show()
            return
        self.queue, self.index, self.radio_mode = tracks, 0, radio_mode
        self.show(state="playing")

    async def take_over(self, source_player, auto_play=None):
        source = PLAYERS[source_player]
        self.queue, self.index, source.queue = source.queue, source.index, []
        source.show(state="idle")
        self.show(state="playing" if auto_play else "idle")

    async def async_media_play(self):
        self.show(state="playing")

    async def async_media_pause(self):
        self.show(state="paused")

    async def async_media_stop(self):
        self.show(state="idle")

    async def async_media_next_track(self):
        self.index += 1
        self.show()

    async def async_media_previous_track(self):
        self.index -= 1
        self.show()

    async def async_set_volume_level(self, volume):
        self.show(volume_level=volume)

    async def async_mute_volume(self, mute):
        self.show(is_volume_muted=mute)

    async def async_set_shuffle(self, shuffle):
        self.show(shuffle=shuffle)

    async def async_set_repeat(self, repeat):
        self.show(repeat=repeat)

    async def async_join_players(self, group_members):
        group = list(dict.fromkeys([self.entity_id, *self.group_members, *group_members]))
        for member in group:
            PLAYERS[member].show(group_members=group, state=self.state)

    async def async_unjoin_player(self):
        rest = [member for member in self.group_members if member != self.entity_id]
        self.show(group_members=[], state="idle")
        for member in rest:
            PLAYERS[member].show(group_members=rest if len(rest) > 1 else [])


class Jukebox(Player):
    """A plain player with a search of its own. Home Assistant's demo has none that can also play."""

    _attr_supported_features = Can.SEARCH_MEDIA | Can.PLAY_MEDIA
    extra_state_attributes = None

    async def async_search_media(self, query):
        facts = {"media_class": "music", "media_content_type": "music", "can_play": True, "can_expand": False}
        found = [record for record in ITEMS if query.search_query in words_of(record)]
        return SearchMedia(result=[BrowseMedia(title=r["name"], media_content_id=r["uri"], **facts) for r in found])

    async def async_play_media(self, media_type, media_id, **options):
        await self.queue_up([media_id])
