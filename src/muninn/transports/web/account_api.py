"""A person's own sign-ins and data."""

from fastapi import APIRouter
from pydantic import BaseModel

from muninn.ops import access, people
from muninn.transports.web.auth import Home, Resident
from muninn.transports.web.links import SignInLink, presented
from muninn.transports.web.shapes import Id, Record, Short

router = APIRouter(prefix="/api", tags=["account"])


class Labelled(BaseModel):
    label: Short


@router.get("/me/export")
async def export(house: Home, who: Resident) -> Record:
    """Everything that is kept about you."""
    return await people.export(house, who)


@router.post("/me/link")
async def own_link(house: Home, who: Resident) -> SignInLink:
    """A link that signs you in on another device."""
    return await presented(house, (await access.sign_in_link(house, who))["path"])


@router.post("/me/token")
async def api_token(house: Home, who: Resident, token: Labelled) -> Record:
    """An API token that speaks as you. It is shown only now."""
    return await access.api_token(house, who, token.label)


@router.post("/me/code")
async def link_code(house: Home, who: Resident) -> Record:
    """A code to send as `!link CODE` from another account of yours."""
    return await access.link_code(house, who)


@router.get("/sign-ins")
async def sign_ins(house: Home, who: Resident, name: Short | None = None) -> list[Record]:
    """Your sessions, tokens and unused links. An admin may name someone else."""
    return await access.sign_ins(house, who, name)


@router.delete("/sign-ins/{number}")
async def revoke(house: Home, who: Resident, number: Id) -> Record:
    """End one of your sign-ins. An admin can end anyone's."""
    return await access.revoke(house, who, number)
