"""Where the photos are."""

from pydantic import SecretStr

from muninn.config import Section, Url
from muninn.services.immich import Immich
from muninn.toolbox import House


class PhotosSettings(Section):
    section = "photos"
    url: Url | None = None
    """The address of Immich."""
    key: SecretStr = SecretStr("")
    """An Immich API key."""


def library(house: House) -> Immich:
    settings = house.config[PhotosSettings]
    return Immich(house.http, settings.url or "", settings.key.get_secret_value())
