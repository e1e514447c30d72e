import json
from pathlib import Path

from .rig_library import item, words_of

__all__ = ["ITEMS", "TRACKS", "WORLD", "tracks_of", "words_of"]

WORLD = json.loads(Path(__file__).with_name("world.json").read_bytes())
SONGS = list(enumerate(WORLD["music"]["tracks"]))
TRACKS = [item("track", n, title, artist) | {"album": item("album", n, album)} for n, (title, artist, album) in SONGS]
ITEMS = [
    *TRACKS,
    *(item("artist", n, artist) for n, (_, artist, _) in SONGS),
    *(item("album", n, album, artist) for n, (_, artist, album) in SONGS),
    *(item("playlist", n, name) for n, name in enumerate(WORLD["music"]["playlists"])),
]


def tracks_of(uri):
    record = next(record for record in ITEMS if record["uri"] == uri)
    number = int(uri.rpartition("/")[2])
    if record["media_type"] != "playlist":
        return [TRACKS[number]]
    return [item("track", f"{number}-{place}", f"{record['name']} {place}", "Various") for place in (1, 2, 3)]
