"""What can be done with photos."""

import asyncio
from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.messages import Attachment
from muninn.services.immich import PICTURE_TYPES, Immich, Photo
from muninn.toolbox import Call, Capability, Content, Context, Effect, Receipt
from muninn.tools.photos import shows
from muninn.tools.photos.displays import displays, meant
from muninn.tools.photos.library import PhotosSettings, library
from muninn.tools.photos.shows import Shows
from muninn.tools.photos.wishes import understand
from muninn.words import count, join

SENT = 4
MOST_IN_A_SHOW = 200
BEST_MATCHES = 30
ALBUMS_LISTED = 30
Words = Annotated[str, Field(max_length=200)]

capability = Capability(
    "photos",
    "photos",
    emoji="🖼️",
    setup="An admin can run: muninn connect photos",
    is_set_up=lambda config: config[PhotosSettings].url,
    settings=[PhotosSettings],
    migrations=shows.MIGRATIONS,
    declines=["delete the blurry photos"],
)


async def _search(ctx: Context, what: str, shuffled: bool) -> tuple[list[Photo], str, bool]:
    """The photos, a phrase for them, and whether they are only a part of what there is."""
    immich = library(ctx.house)
    search, described = await understand(ctx, immich, what)
    limit = BEST_MATCHES if search.looks_like else MOST_IN_A_SHOW
    photos = await immich.search(search, limit, shuffled)
    return photos, described, len(photos) == limit


async def _attachment(immich: Immich, number: int, photo: Photo) -> Attachment:
    data, media_type = await immich.picture(photo.id)
    return Attachment(f"{photo.taken:%Y-%m-%d}-{number}.{PICTURE_TYPES[media_type]}", media_type, data)


@capability.action(
    Effect.READ,
    output=Content.OUTSIDE,
    quoted=("what",),
    worked={"dig out the snaps of Mia in Lisbon last june": {"what": "Mia in Lisbon last june"}},
)
async def find(ctx: Context, what: Words = "") -> Receipt:
    """Send photos of a person, place, date, album or thing to the chat."""
    photos, described, partial = await _search(ctx, what, shuffled=False)
    if not photos:
        return Receipt(f"I found no photos{described}.")
    immich = library(ctx.house)
    sent = await asyncio.gather(*(_attachment(immich, *each) for each in enumerate(photos[:SENT], 1)))
    found = "many photos" if partial else count(len(photos), "photo")
    more = f" Here are {SENT} of them." if len(photos) > SENT else ""
    cities = list(dict.fromkeys(photo.city for photo in photos))
    if len(cities) == 1 and cities[0] and cities[0] not in described:
        described += f", taken in {cities[0]}"
    return Receipt(f"I found {found}{described}.{more}", attachments=tuple(sent), subject={"what": what})


@capability.action(
    Effect.OUTSIDE,
    output=Content.OUTSIDE,
    cues=r"slide ?show|display|screen|tablet|wall|frame|tv\b|put\b|cycle|rotate",
    quoted=("what", "where"),
    worked={"get the skiing album going on the hall screen": {"what": "skiing album", "where": "hall screen"}},
)
async def slideshow(ctx: Context, what: Words = "", where: Words = "") -> Receipt:
    """Show photos on a room's display."""
    display = await meant(ctx, where, await displays(ctx))
    photos, described, _ = await _search(ctx, what, shuffled=True)
    if not photos:
        raise MuninnError(f"I found no photos{described}, so I started no slideshow.")
    running, which = ctx.house.part(Shows), f"{count(len(photos), 'photo')}{described}"
    await running.start(display, ctx.person.id, photos)
    watching = running.is_watching(display)
    waiting = f"I have {which} ready, but {display.name} is not showing Muninn's page. They start when it does."
    return Receipt(
        f"Showing {which} on {display.name}." if watching else waiting,
        changed=True,
        confirmed=watching,
        undo=Call("photos_stop", {"where": display.name}),
    )


@capability.action(Effect.LOCAL, cues=r"stop|end\b|close|off\b|enough|quit|exit", quoted=("where",))
async def stop(ctx: Context, where: Words = "") -> Receipt:
    """End a slideshow."""
    running, every = ctx.house.part(Shows), await displays(ctx)
    showing = [display for display in every if await running.on(display)]
    if not showing:
        return Receipt("No slideshow is running.")
    display = await meant(ctx, where, every if where else showing)
    if display not in showing:
        return Receipt(f"No slideshow is running on {display.name}.")
    await running.stop(display)
    return Receipt(f"Stopped the slideshow on {display.name}.", changed=True)


@capability.action(
    Effect.READ,
    output=Content.OUTSIDE,
    cues="albums",
    says=[
        r"(?:(?:which|what) photo albums (?:do (?:we|i) have|are there)|(?:list|show)(?: me)? (?:the|my|our) photo albums)"
    ],
)
async def albums(ctx: Context) -> Receipt:
    """List the albums."""
    found = await library(ctx.house).albums()
    names = [f'"{album.name}" ({album.size})' for album in found[:ALBUMS_LISTED]]
    names += [f"{len(found) - ALBUMS_LISTED} more"] if len(found) > ALBUMS_LISTED else []
    return Receipt(f"Photo albums: {join(names)}." if names else "There are no photo albums.")
