"""Announcing, and the ways that people plainly ask for it."""

import asyncio
import re
from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.toolbox import Ask, Call, Capability, Context, Effect, House, Preview, Receipt, Risk
from muninn.tools.home.link import SETUP, is_connected, picture
from muninn.tools.speak.speakers import SpeakSettings, check, engine, is_quiet, play, serving, speakers
from muninn.words import join, mentions

Text = Annotated[str, Field(max_length=500)]
Place = Annotated[str, Field(max_length=80)]

capability = Capability(
    "speak",
    "announcements",
    emoji="📣",
    setup=f"They play through Home Assistant. {SETUP}",
    is_set_up=is_connected,
    settings=[SpeakSettings],
    declines=["how do you say hello in French"],
)


@capability.action(
    Effect.OUTSIDE,
    cues=r"announc|broadcast|say\b|tell (?!me|us)|call (?:every|the)|let .* know|shout",
    quoted=("message", "room"),
    worked={
        "let everyone know the film is starting": {"message": "the film is starting"},
        "tell them in the attic that the bath is free": {"message": "the bath is free", "room": "attic"},
    },
)
async def speak(ctx: Context, message: Text, room: Place = "") -> Receipt:
    """Say something aloud in one room, or in all."""
    home = await picture(ctx.house)
    engine(ctx.house, home)
    chosen = serving(await speakers(ctx.house, home), _place(ctx, room))
    by_player = {speaker.player_id: speaker for speaker in chosen}  # two rooms may share one
    plays = [play(ctx.house, home, speaker, message) for speaker in by_player.values()]
    results = dict(zip(by_player, await asyncio.gather(*plays, return_exceptions=True), strict=True))
    for result in results.values():
        if result and not isinstance(result, MuninnError):
            raise result
    heard = [speaker.room for speaker in chosen if not results[speaker.player_id]]
    troubles = [str(result) for result in results.values() if result]
    if not heard:
        raise MuninnError(" ".join(["Nothing was announced.", *troubles]))
    return Receipt(" ".join([f'Announced in {join(heard)}: "{message}".', *troubles]), changed=True)


@speak.preview
async def _would_speak(ctx: Context, message: str, room: str) -> Preview:
    """Words that the speaker did not dictate may come from something private, so they are shown first."""
    if not message:
        raise Ask("What shall I announce?", "message")
    rooms = [each.room for each in serving(await speakers(ctx.house, await picture(ctx.house)), _place(ctx, room))]
    quiet = is_quiet(ctx.house)
    question = f'{"It is quiet hours. " if quiet else ""}Shall I say "{message}" aloud in {join(rooms)}?'
    return Preview(question, Risk.LESSER if quiet or not mentions(ctx.message.text, message) else Risk.NONE)


def _place(ctx: Context, room: str) -> str:
    return ctx.message.room or room if room.casefold() in ("here", "this room") else room


_ANNOUNCE = r"(?:announce|broadcast|make an announcement)"


@capability.reflex(
    rf"(?:{_ANNOUNCE}|say) (?:in|on|to) (?P<room>[\w' -]+?)(?: that|:|,) (?P<message>.+)",
    r"tell (?:every(?:one|body) (?:in )?)?(?P<room>[\w' -]+?)(?: that|:) (?P<message>.+)",
    # In "announce that lunch is in the garden", the place belongs to the message.
    rf"(?:{_ANNOUNCE}|say) (?!that )(?P<message>.+)(?<! is)(?<! are)(?<!'s)(?<!'m) (?:in|on|over|through) (?P<room>[\w' -]+)",
)
async def _in_a_room(ctx: Context, match: re.Match[str]) -> Call | None:
    try:
        serving(await speakers(ctx.house, await picture(ctx.house)), _place(ctx, match["room"]))
    except MuninnError:
        return None
    return Call("speak", {"message": match["message"].strip('"“”'), "room": match["room"]})


@capability.reflex(
    rf"{_ANNOUNCE}(?:(?: that|:) (?P<message>.+))?",
    r"(?:announce|broadcast) (?!.*\b(?:in|on|to|at|upstairs|downstairs)\b)(?P<message>.+)",
    r"let (?:every(?:one|body)|the (?:whole )?house) know (?:that )?(?!when|if|about|by|at )(?P<message>.+)",
    r"tell every(?:one|body) (?:that |(?=it'?s ))(?P<message>.+)",
)
async def _everywhere(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("speak", {"message": (match["message"] or "").strip('"“”')})


@capability.check
async def speakers_work(house: House) -> str | None:
    if not is_connected(house.config) or not house.config[SpeakSettings].engine:
        return None
    home = await picture(house)
    known = serving(await speakers(house, home), "")
    for speaker in known:
        check(home, speaker)
    return f"{engine(house, home)} speaks in {join([speaker.room for speaker in known])}"
