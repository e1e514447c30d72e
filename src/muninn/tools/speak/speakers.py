"""Which player speaks in which room, and making it speak."""

import re
from dataclasses import dataclass
from datetime import time

from muninn.config import Section
from muninn.errors import MuninnError
from muninn.household.names import name_key
from muninn.toolbox import House
from muninn.tools.home.link import Area, Picture, client, picture
from muninn.tools.home.rooms import other_names
from muninn.words import did_you_mean, key_words

PLAY_MEDIA = 512
LOCAL_ENGINES = ("wyoming", "picotts", "marytts")
EVERYWHERE = r"|all(?: (?:the )?(?:rooms|speakers))?|every(?:one|body|where| room| speaker)|(?:the )?(?:whole )?house"


class SpeakSettings(Section):
    section = "speak"
    engine: str = ""
    """A text-to-speech entity, such as `tts.piper`. Unset takes one that runs at home, never one in the cloud."""
    quiet_from: time = time(22)
    """When quiet hours begin."""
    quiet_until: time = time(7)
    """When they end. The same time as `quiet_from` turns them off."""


@dataclass(frozen=True)
class Speaker:
    room: str
    player_id: str
    area: Area | None

    def serves(self, place: str) -> bool:
        floor = self.area and self.area.floor
        names = [self.room, *((self.area.name, *self.area.aliases) if self.area else ())]
        names += [floor.name, *floor.aliases] if floor else []
        return _place_words(place) in map(_place_words, names)


def _place_words(place: str) -> list[str]:
    return [word for word in key_words(name_key(place)) if word not in ("speaker", "speakers")]


def is_quiet(house: House) -> bool:
    settings, now = house.config[SpeakSettings], house.now().time()
    begins, ends = settings.quiet_from, settings.quiet_until
    return begins <= now < ends if begins <= ends else not ends <= now < begins


async def speakers(house: House, home: Picture) -> list[Speaker]:
    """The map: each room's chosen player, or else the only speaker in its area."""
    chosen = [Speaker(room.name, room.player, home.area(room.name)) for room in await house.rooms.all() if room.player]
    able = [each for each in home.of("media_player") if each.supports(PLAY_MEDIA) and each.device_class != "tv"]
    for area in home.areas:
        players = [each.id for each in able if each.area == area]
        if len(players) == 1 and all(speaker.area != area for speaker in chosen):
            chosen.append(Speaker(area.name, players[0], area))
    return chosen


def serving(known: list[Speaker], place: str) -> list[Speaker]:
    """The speakers of a room or a floor, or with no place of the whole house. Never another room's instead."""
    everywhere = re.fullmatch(EVERYWHERE, place, re.IGNORECASE)
    everyday = other_names(each.room for each in known).get(" ".join(_place_words(place)), place)
    for name in (place, everyday):
        if found := [each for each in known if everywhere or each.serves(name)]:
            return found
    hint = (
        did_you_mean(place, [each.room for each in known]) or " Give a room one with: muninn rooms add NAME --player ID"
    )
    raise MuninnError(f"I have no speaker for {place or 'any room'}.{hint}")


def engine(house: House, home: Picture) -> str:
    engines = [each for each in (home.entities | home.unexposed).values() if each.domain == "tts" and each.available]
    wanted = house.config[SpeakSettings].engine
    for each in engines:
        if each.id == wanted or (not wanted and each.platform in LOCAL_ENGINES):
            return each.id
    others = f", or set speak.engine to one of {', '.join(each.id for each in engines)}" if engines else ""
    raise MuninnError(f"Home Assistant has no {wanted or 'local voice'} to speak with. Add Piper to it{others}.")


def check(home: Picture, speaker: Speaker) -> None:
    """Home Assistant passes over a missing or unavailable player in silence."""
    player = home.entities.get(speaker.player_id)
    if player is None:
        raise MuninnError(f"{speaker.room}: Home Assistant does not expose {speaker.player_id}.")
    if not player.available:
        raise MuninnError(f"{speaker.room}: {player.name} is unavailable.")
    if not player.supports(PLAY_MEDIA):
        raise MuninnError(f"{speaker.room}: {player.name} cannot play announcements.")


async def play(house: House, home: Picture, speaker: Speaker, text: str) -> None:
    check(home, speaker)
    request = {"entity_id": engine(house, home), "media_player_entity_id": speaker.player_id, "message": text}
    await client(house).call_service("tts", "speak", request | {"cache": False})


async def speak_in(house: House, room: str, text: str) -> None:
    """Says the text in that one room. The caller answers for quiet hours, and for who may hear it."""
    home = await picture(house)
    known, area = await speakers(house, home), home.area(room)
    for speaker in known:
        if name_key(speaker.room) == name_key(room) or (area and speaker.area == area):
            return await play(house, home, speaker, text)
    raise MuninnError(f"I have no speaker for {room}.{did_you_mean(room, [each.room for each in known])}")
