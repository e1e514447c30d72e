"""A sign-in link as a person is handed it: its address, its QR code, and where it will work."""

from urllib.parse import urlsplit

import segno
from pydantic import BaseModel

from muninn.toolbox import House
from muninn.transports.web.server import base_url


class SignInLink(BaseModel):
    url: str
    qr: str
    """The link as a picture, in a data URL."""
    advice: str


async def presented(house: House, path: str) -> SignInLink:
    url, advice = await base_url(house) + path, "It works once, within a day."
    if urlsplit(url).hostname in ("127.0.0.1", "::1", "localhost"):
        advice += " For now it opens only on Muninn's own computer: an admin can set up Phones under Connections."
    return SignInLink(url=url, qr=segno.make(url).svg_data_uri(scale=6, light="white"), advice=advice)
