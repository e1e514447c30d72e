"""Which player is meant, whether the speaker may use it, and telling it what to do."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntFlag
from typing import Any

from muninn.errors import MuninnError
from muninn.household.names import name_key
from muninn.household.rooms import Room
from muninn.toolbox import Ask, Call, Context, Receipt
from muninn.tools.home import link
from muninn.tools.home.link import Area, Entity, Picture
from muninn.tools.music.feature import MusicSettings
from muninn.words import did_you_mean, join, key_words, mentions

Test = Callable[[Entity], object]

EVERYWHERE = {"everything", "everywhere", "all", "every", "whole"}
_SAYS_NOTHING = {"music", "speaker", "speakers", "player", "players", "room", "rooms", "house", "here"}
OWN_ROOM_ONLY = "You can control music only in your own room. Ask an adult."


class Can(IntFlag):
    """Home Assistant's MediaPlayerEntityFeature."""

    PAUSE = 1
    SET_VOLUME = 4
    MUTE = 8
    GO_BACK = 16
    SKIP = 32
    STEP_VOLUME = 1024
    STOP = 4096
    PLAY = 16384
    SHUFFLE = 32768
    REPEAT = 262144
    GROUP = 524288
    SEARCH = 4194304


def has_library(player: Entity) -> bool:
    return "mass_player_type" in player.attributes


def is_playing(player: Entity) -> bool:
    return player.state in ("playing", "buffering")


def is_paused(player: Entity) -> bool:
    return player.state == "paused"


def members(player: Entity) -> list[str]:
    """Of a synced group, or of one of Home Assistant's own."""
    return [*(player.attributes.get("group_members") or []), *(player.attributes.get("entity_id") or [])]


def is_everywhere(where: str) -> bool:
    words = set(key_words(where)) - _SAYS_NOTHING
    return bool(words) and words <= EVERYWHERE


@dataclass
class Players:
    ctx: Context
    home: Picture
    rooms: list[Room]
    own_rooms: list[Room]
    areas: set[Area] | None
    """Where the speaker may control things. None is everywhere."""

    @classmethod
    async def of(cls, ctx: Context) -> "Players":
        home, rooms = await link.picture(ctx.house), ctx.house.rooms
        return cls(ctx, home, await rooms.all(), await rooms.of(ctx.person.id), await link.allowed_areas(ctx, home))

    @property
    def all(self) -> list[Entity]:
        return self.home.of("media_player")

    @property
    def allowed(self) -> list[Entity]:
        return [player for player in self.all if self._is_allowed(player)]

    def called(self, where: str) -> list[Entity]:
        """By the room's own setting, then the area, then the player's or its device's name, then a near name."""
        if where in self.home.entities:
            return [player for player in self.all if player.id == where]
        words = key_words(where)
        if words == ["there"]:
            return [p for p in self.all if p.area and p.area in (each.area for each in self._just_spoken_of())]
        telling = " ".join(word for word in words if word not in _SAYS_NOTHING)
        if not telling:
            here = self.ctx.message.room
            return self._in_room(here) if here and not {"my", "room"} <= set(where.lower().split()) else self._own()
        near = (p for p in self.all if any(mentions(name, telling) for name in self._names(p)))
        return (
            self._in_room(" ".join(words))
            or [p for p in self.all if words in map(key_words, self._names(p))]
            or self._in_room(telling)
            or list(near)
        )

    def choose(self, where: str, *prefer: Test, argument: str = "where") -> Entity:
        """The one that is named; else the speaker's room's; else the one in use; else the default.
        `prefer` settles which of a room's players, best reason first."""
        fitting = self.called(where) if set(key_words(where)) - _SAYS_NOTHING else self._unnamed(where, prefer)
        if not fitting:
            names = [name for player in self.allowed for name in self._names(player)]
            raise MuninnError(f'I know no player for "{where}".{did_you_mean(where, names)}')
        return self.narrowed(fitting, *prefer, argument=argument)

    def narrowed(self, fitting: list[Entity], *prefer: Test, argument: str) -> Entity:
        if not (fitting := [player for player in fitting if self._is_allowed(player)]):
            raise MuninnError(OWN_ROOM_ONLY)
        reasons: list[Test] = [lambda p: p.available, *prefer, has_library, lambda p: p.device_class != "tv"]
        for reason in reasons:
            fitting = [player for player in fitting if reason(player)] or fitting
        if len(fitting) > 1 and not set(fitting) <= set(self.group(fitting[0])):
            choices = {self._label(player): player.id for player in fitting}
            raise Ask(f"Which player: {join(list(choices)[:6], 'or')}?", argument, choices=choices)
        if not fitting[0].available:
            raise MuninnError(f"{fitting[0].name} is unavailable. Check its power and network.")
        return fitting[0]

    def group(self, player: Entity) -> list[Entity]:
        """Every player that a change to this one's queue reaches."""
        everyone = [p for p in (*self.all, *self.home.unexposed.values()) if p.domain == "media_player"]
        leaders = [p for p in everyone if player.id in (p.attributes.get("group_members") or []) and p.state != "off"]
        ids = {each for leader in (player, *leaders) for each in (leader.id, *members(leader))}
        return [p for p in everyone if p.id in ids]

    def check_reach(self, player: Entity) -> Entity:
        if not all(map(self._is_allowed, self.group(player))):
            raise MuninnError(f"{player.name} plays together with other rooms. {OWN_ROOM_ONLY}")
        return player

    def in_use(self, where: str, *prefer: Test) -> Entity:
        """For a change to what is playing, which reaches the player's whole group."""
        return self.check_reach(self.choose(where, *prefer, is_playing, is_paused))

    async def tell(self, player: Entity, service: str, holds: Test, **data: Any) -> bool:
        """Whether the player then reported what `holds` looks for."""
        domain, _, name = service.rpartition(".")
        await link.client(self.ctx.house).call_service(domain or player.domain, name, {"entity_id": player.id, **data})
        return await link.read_back(self.ctx.house, player.id, holds)

    def _unnamed(self, where: str, prefer: tuple[Test, ...]) -> list[Entity]:
        if not self.all:
            raise MuninnError("Home Assistant shows me no media player. Expose one under Settings, Voice assistants.")
        if not self.allowed:
            raise MuninnError(OWN_ROOM_ONLY)
        if (self.ctx.message.room or "my" in where.lower().split()) and (here := self.called(where)):
            return here
        busy = [player for player in self.allowed if is_playing(player) or (is_paused in prefer and is_paused(player))]
        default = [
            player for player in self.allowed if player.id == self.ctx.house.config[MusicSettings].default_player
        ]
        spoken_of = [player for player in busy if player in self._just_spoken_of()]
        return spoken_of or busy or self._own() or default or self.allowed

    def _just_spoken_of(self) -> list[Entity]:
        step = self.ctx.just_did("music_play", "music_control", "music_volume", "home_control", "home_status")
        ids = step.receipt.subject.get("entities", []) if step else []
        return [self.home.entities[each] for each in ids if each in self.home.entities]

    def _own(self) -> list[Entity]:
        return [player for room in self.own_rooms for player in self._in_room(room.name)]

    def _in_room(self, name: str) -> list[Entity]:
        pinned = [room.player for room in self.rooms if key_words(room.name) == key_words(name)]
        area = self.home.area(name)
        return [p for p in self.all if p.id in pinned] or [p for p in self.all if area and p.area == area]

    def _is_allowed(self, player: Entity) -> bool:
        return self.areas is None or player.area in self.areas or player.id in [r.player for r in self.own_rooms]

    def _names(self, player: Entity) -> list[str]:
        return [
            name
            for name in (player.name, *player.aliases, player.device_name, player.area and player.area.name)
            if name
        ]

    def _label(self, player: Entity) -> str:
        area = player.area.name if player.area else ""
        return player.name if name_key(area) in name_key(player.name) else f"{player.name} ({area})"


def need(player: Entity, feature: Can, what: str) -> None:
    if not player.supports(feature):
        raise MuninnError(f"{player.name} cannot {what}.")


def outcome(player: Entity, confirmed: bool, done: str, undo: Call | None = None) -> Receipt:
    text = done if confirmed else f"I told {player.name}, but it has not reported the change. Please check."
    return Receipt(text, changed=True, confirmed=confirmed, undo=undo, subject={"entities": [player.id]})
