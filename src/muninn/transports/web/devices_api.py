"""For admins: devices and rooms."""

from fastapi import APIRouter
from pydantic import BaseModel

from muninn.messages import Role
from muninn.ops import devices, rooms
from muninn.transports.web.auth import Admin, Home
from muninn.transports.web.links import SignInLink, presented
from muninn.transports.web.shapes import Record, Setting, Short

router = APIRouter(prefix="/api", tags=["devices"])


class NewDevice(BaseModel):
    name: Short
    room: Setting = None
    role: Role = Role.GUEST
    owner: Setting = None
    """With an owner it speaks as them. Without, it is shared."""


class DeviceChange(BaseModel):
    name: Short
    room: Setting = None
    role: Role | None = None


class RoomSettings(BaseModel):
    name: Short
    player: Setting = None
    display: Setting = None


@router.get("/devices")
async def every_device(house: Home, admin: Admin) -> list[Record]:
    """Every device, with its sign-ins."""
    return await devices.every_device(house, admin)


@router.post("/devices")
async def add_device(house: Home, admin: Admin, device: NewDevice) -> Record:
    """Add a device, and its room if that is new."""
    return await devices.add(house, admin, **dict(device))


@router.put("/devices")
async def change_device(house: Home, admin: Admin, device: DeviceChange) -> Record:
    """Null leaves a setting alone, and an empty room clears it."""
    return await devices.change(house, admin, **dict(device))


@router.delete("/devices")
async def remove_device(house: Home, admin: Admin, name: Short) -> Record:
    """Remove a device, which signs it out."""
    return await devices.remove(house, admin, name)


@router.post("/devices/link")
async def device_link(house: Home, admin: Admin, name: Short) -> SignInLink:
    """A link to open in the device's browser."""
    return await presented(house, (await devices.sign_in_link(house, admin, name))["path"])


@router.post("/devices/token")
async def device_token(house: Home, admin: Admin, name: Short) -> Record:
    """A token for a device with no browser. It is shown only now."""
    return await devices.token(house, admin, name)


@router.get("/rooms")
async def every_room(house: Home, admin: Admin) -> list[Record]:
    """Every room, with its player and display."""
    return await rooms.every_room(house, admin)


@router.put("/rooms")
async def save_room(house: Home, admin: Admin, room: RoomSettings) -> Record:
    """Add a room or change it. Null leaves a setting alone, and an empty string clears it."""
    return await rooms.save(house, admin, **dict(room))


@router.delete("/rooms")
async def remove_room(house: Home, admin: Admin, name: Short) -> Record:
    """Remove a room. Its devices stay."""
    return await rooms.remove(house, admin, name)
