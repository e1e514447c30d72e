"""Which display is meant."""

from dataclasses import replace

from muninn.errors import MuninnError
from muninn.household.devices import Device
from muninn.household.names import name_key
from muninn.messages import Role
from muninn.toolbox import Ask, Context
from muninn.words import did_you_mean, key_words, mentions

SCREEN_WORDS = {"display", "screen", "tablet", "wall", "frame", "here"}


async def displays(ctx: Context) -> list[Device]:
    """The shared devices. A room that names its display puts that one in the room, and no other."""
    chosen = {room.name: name_key(room.display) for room in await ctx.house.rooms.all() if room.display}
    rooms = {display: room for room, display in chosen.items()}
    return [
        replace(device, room=rooms.get(name_key(device.name), device.room))
        for device in await ctx.house.devices.all()
        if device.owner_id is None and (name_key(device.name) in rooms or device.room not in chosen)
    ]


def called(where: str, among: list[Device]) -> list[Device]:
    """Words such as "the tablet" or "here" fit any display."""
    wanted = " ".join(word for word in key_words(where) if word not in SCREEN_WORDS)
    exact = [device for device in among if key_words(device.name) == key_words(where)]
    return exact or [device for device in among if not wanted or mentions(f"{device.name} {device.room or ''}", wanted)]


async def meant(ctx: Context, where: str, among: list[Device]) -> Device:
    if not among:
        raise MuninnError("There is no display yet. An admin can add one with: muninn devices add")
    fitting = called(where, among)
    if not fitting:
        names = [name for device in among for name in (device.name, device.room) if name]
        raise MuninnError(f'I know no display for "{where}".{did_you_mean(where, names)}')
    this_one = [device for device in fitting if device.name == ctx.message.device]
    in_room = [
        device for device in fitting if device.room and name_key(device.room) == name_key(ctx.message.room or "")
    ]
    fitting = this_one or in_room or fitting
    if len(fitting) > 1:
        raise Ask("On which display?", "where", choices={f"{d.name} {d.room or ''}".strip(): d.name for d in fitting})
    anywhere = ctx.person.role.covers(Role.ADULT) or ctx.message.permit
    own_rooms = [room.name for room in await ctx.house.rooms.of(ctx.person.id)]
    if not (anywhere or this_one or fitting[0].room in own_rooms):
        raise MuninnError("You can use only the display in your own room. Ask an adult.")
    return fitting[0]
