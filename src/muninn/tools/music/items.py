"""Things that can be played. Their names come from outside, and are only ever shown."""

from dataclasses import dataclass

from muninn.services.home_assistant import Json
from muninn.tools.home.link import Entity

LONGEST_TITLE = 100


@dataclass(frozen=True)
class Item:
    uri: str
    kind: str
    title: str
    artist: str = ""
    favourite: bool = False

    @property
    def key(self) -> str:
        """One song has a different address at each provider, and its guest artists vary."""
        return f"{self.title}\n{self.artist.partition('/')[0]}".casefold()

    def __str__(self) -> str:
        kind = f"the {self.kind} " if self.kind in ("album", "playlist", "podcast", "audiobook") else ""
        return f'{kind}"{self.title}"' + (f" by {self.artist}" if self.artist else "")


def one_line(title: object) -> str:
    return " ".join(str(title or "").split())[:LONGEST_TITLE]


def listed(record: Json) -> Item:
    """From Music Assistant's search or library."""
    artist = one_line("/".join(artist["name"] for artist in record.get("artists") or []))
    return Item(record["uri"], record["media_type"], one_line(record["name"]), artist, bool(record.get("favorite")))


def current(player: Entity) -> Item | None:
    facts = player.attributes
    if player.state not in ("playing", "paused") or not facts.get("media_title"):
        return None
    uri = str(facts.get("media_content_id") or "")
    return Item(uri, "track", one_line(facts["media_title"]), one_line(facts.get("media_artist")))
