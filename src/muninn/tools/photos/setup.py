"""Connecting Immich, and checking it."""

from pydantic import SecretStr

from muninn.config import Strict, Url
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.services.immich import Immich, Search
from muninn.toolbox import House
from muninn.tools.photos.actions import capability
from muninn.tools.photos.library import PhotosSettings, library
from muninn.words import count


class Form(Strict):
    """Your photo library in Immich."""

    url: Url
    """Address of Immich"""
    key: SecretStr
    """An API key, from Account Settings in Immich"""


async def _survey(immich: Immich) -> str:
    """Uses each of the key's permissions once."""
    albums, faces = await immich.albums(), await immich.faces()
    for photo in await immich.search(Search(), 1):
        await immich.picture(photo.id)
    return f"{count(len(albums), 'album')} and {count(len(faces), 'named face')}"


@capability.connector("photos", Form, is_connected=lambda config, _: capability.is_set_up(config))
async def connect(house: House, _person: Person, form: Form) -> str:
    key = form.key.get_secret_value().strip()
    if not (key.isascii() and key.isprintable()):
        raise MuninnError("That API key has characters that no key has. Copy it from Immich again.")
    found = await _survey(Immich(house.http, form.url, key))
    house.config.save(PhotosSettings, url=form.url, key=SecretStr(key))
    return f"Connected to Immich, which has {found}. Every adult here can see that account's photos."


@capability.check
async def photos(house: House) -> str | None:
    return await _survey(library(house)) if capability.is_set_up(house.config) else None
