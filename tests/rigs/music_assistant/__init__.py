"""A stand-in for Music Assistant that runs inside real Home Assistant, with the real integration's service schemas.
Reloading its entry resets it."""

import probatio as schema
from homeassistant.core import SupportsResponse
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv

from .library import ITEMS, words_of

PLATFORMS = ["media_player", "button"]
KINDS = {"artist": "artists", "album": "albums", "track": "tracks", "playlist": "playlists", "radio": "radio"}
KINDS |= {"audiobook": "audiobooks", "podcast": "podcasts"}
ORDERS = ["name", "random", "random_play_count", "last_played_desc", "play_count_desc"]


def search(data):
    found = [record for record in ITEMS if any(word in words_of(record).split() for word in data["name"].split())]
    wanted = [record for record in found if record["media_type"] in data.get("media_type", KINDS)]
    return {key: [r for r in wanted if r["media_type"] == kind][: data["limit"]] for kind, key in KINDS.items()}


def get_library(data):
    found = [record for record in ITEMS if record["media_type"] == data["media_type"]]
    return {"items": [record for record in found if record["favorite"] or not data.get("favorite")][: data["limit"]]}


async def async_setup_entry(hass, entry):
    def register(answer, fields):
        async def handle(call):
            if call.data["config_entry_id"] != entry.entry_id:
                raise ServiceValidationError("Entry not found")
            return answer(call.data)

        checked = schema.Schema({schema.Required("config_entry_id"): str, **fields})
        hass.services.async_register(entry.domain, answer.__name__, handle, checked, SupportsResponse.ONLY)

    kind = schema.In(list(KINDS))
    register(
        search, {schema.Required("name"): cv.string, "media_type": [kind], schema.Optional("limit", default=5): int}
    )
    register(
        get_library,
        {
            schema.Required("media_type"): kind,
            "favorite": cv.boolean,
            "order_by": schema.In(ORDERS),
            schema.Optional("limit", default=25): cv.positive_int,
        },
    )
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass, entry):
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)
