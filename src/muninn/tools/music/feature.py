"""The music capability and its settings."""

from typing import Annotated

from pydantic import Field

from muninn.config import Section
from muninn.household.people import Person
from muninn.toolbox import Capability, House, Role
from muninn.tools.home import link
from muninn.tools.music import taste
from muninn.words import mentions

Words = Annotated[str, Field(max_length=255)]


class MusicSettings(Section):
    section = "music"
    default_player: str = ""
    """The media player to use when nothing else says which, such as `media_player.kitchen`."""
    volume_step: int = Field(10, ge=1, le=100)
    """How many points "louder" and "quieter" move the volume."""


capability = Capability(
    "music",
    "music",
    role=Role.GUEST,
    emoji="🎵",
    setup=f"It plays through Home Assistant. {link.SETUP}",
    is_set_up=link.is_connected,
    settings=[MusicSettings],
    migrations=taste.MIGRATIONS,
    declines=["let's play a word game"],
)


@capability.on_export
async def export(house: House, person: Person) -> list[dict[str, object]]:
    rows = await house.db.all("SELECT title, artist, liked FROM music_taste WHERE person_id = ?", person.id)
    return [dict(row) for row in rows]


@capability.on_forget
async def forget(house: House, person_id: int, texts: list[str]) -> None:
    for row in await house.db.all("SELECT id, title, artist FROM music_taste WHERE person_id = ?", person_id):
        if any(mentions(text, f"{row['title']} {row['artist']}") for text in texts):
            await house.db.execute("DELETE FROM music_taste WHERE id = ?", row["id"])
