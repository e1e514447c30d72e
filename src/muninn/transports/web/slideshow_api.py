"""A display's slideshow. Pictures pass through here, so that the page never holds the library's key."""

from datetime import date
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Depends, HTTPException, Response
from pydantic import BaseModel

from muninn.household.devices import Device
from muninn.tools.photos.library import library
from muninn.tools.photos.shows import Shows
from muninn.transports.web.auth import Caller, Home
from muninn.transports.web.shapes import Outcome

router = APIRouter(prefix="/api/slideshow", tags=["slideshow"])


async def _display(caller: Caller) -> Device:
    if not (caller.shared and caller.device):
        raise HTTPException(403, "Only a shared display has a slideshow.")
    return caller.device


Display = Annotated[Device, Depends(_display)]


class Slide(BaseModel):
    id: UUID
    taken: date


@router.get("")
async def slides(house: Home, display: Display) -> list[Slide]:
    """What this display should be showing, which is usually nothing."""
    shows = house.part(Shows)
    shows.note_watching(display)
    return [Slide(id=photo.id, taken=photo.taken.date()) for photo in await shows.on(display)]


@router.delete("")
async def stop(house: Home, display: Display) -> Outcome:
    """Anyone who stands at a display can end its slideshow."""
    await house.part(Shows).stop(display)
    return Outcome(text="Stopped the slideshow.")


@router.get("/{photo_id}", response_class=Response)
async def picture(house: Home, display: Display, photo_id: UUID) -> Response:
    """One photo of this display's slideshow."""
    if photo_id not in [photo.id for photo in await house.part(Shows).on(display)]:
        raise HTTPException(404, "That photo is not in this display's slideshow.")
    data, media_type = await library(house).picture(photo_id)
    return Response(data, media_type=media_type)
