"""Finding music: in Music Assistant, or with a plain player's own search."""

import random
import re
from dataclasses import dataclass
from typing import Any

from rapidfuzz import fuzz

from muninn.errors import MuninnError
from muninn.toolbox import Context
from muninn.tools.home import link
from muninn.tools.home.link import Entity
from muninn.tools.music import taste
from muninn.tools.music.items import Item, current, listed, one_line
from muninn.tools.music.players import Can, has_library
from muninn.tools.music.wishes import Wish
from muninn.words import did_you_mean, mentions, tokens, with_digits

MIX_LENGTH = 50
SAME_NAME = 88
KINDS = ["artist", "track", "album", "playlist", "radio", "podcast", "audiobook"]
"""Of things with the same name, the earlier kind is played."""


@dataclass(frozen=True)
class Selection:
    items: list[Item]
    description: str
    similar: bool = False
    """Go on with tracks like these."""


def _plain(name: str) -> str:
    """Without "(2009 Remaster)" and the like."""
    name = re.sub(r"(?<=\S) (?:[(\[].*|- .*)", "", name).replace("&", "and").replace("'", "")
    return " ".join(word for word in tokens(with_digits(name)) if word != "the")


def likeness(item: Item, name: str) -> float:
    title, artist, wanted = _plain(item.title), _plain(item.artist.partition("/")[0]), _plain(name)
    wordings = [title, *([f"{title} by {artist}", f"{artist}s {title}"] if artist else [])]
    numbers = re.findall(r"\d+", wanted)  # Radio 4 is nothing like Radio 3
    return max(fuzz.ratio(wanted, each) if re.findall(r"\d+", each) == numbers else 0 for each in wordings)


class Catalogue:
    def __init__(self, ctx: Context, player: Entity) -> None:
        self._ctx = ctx
        self._player = player

    async def select(self, wish: Wish) -> Selection:
        if not has_library(self._player):
            return await self._by_own_search(wish)
        if wish.mode in ("favorites", "discover"):
            return await self._mix(wish)
        if wish.mode == "radio":
            return await self._radio(wish.name)
        item = await (self._playlist(wish.name) if wish.mode == "genre" else self.named(wish))
        return Selection([item], str(item))

    async def named(self, wish: Wish) -> Item:
        """A name that matches, or else one that holds every word. Never merely the search's first result."""
        if not wish.name:
            stations = await self._library(wish.kind, order_by="last_played_desc")
            if not stations:
                raise MuninnError("Music Assistant has no radio station saved. Name one.")
            return stations[0]
        names = list(dict.fromkeys([wish.name, re.sub(r"^some | (?:music|songs)$", "", wish.name)]))
        found = await self._search(names[-1].replace(" by ", " "), [wish.kind] if wish.kind else KINDS)
        best = max(found, key=lambda item: max(likeness(item, name) for name in names), default=None)
        if best and max(likeness(best, name) for name in names) >= SAME_NAME:
            return best
        for item in sorted(found, key=lambda item: item.kind != "playlist"):
            if mentions(f"{item.title} by {item.artist}", names[-1]):
                return item
        raise MuninnError(f'I found nothing called "{wish.name}".{did_you_mean(wish.name, (i.title for i in found))}')

    async def _playlist(self, style: str) -> Item:
        found = await self._search(style, ["playlist"])
        if (
            not found
            and (decade := re.sub(r"\b(\w+t)ies\b", lambda said: with_digits(f"{said[1]}y") + "s", style)) != style
        ):
            return await self._playlist(decade)  # "nineties" is mostly written "90s"
        if not found:
            raise MuninnError(f'Music Assistant has no playlist for "{style}". Name an artist or an album instead.')
        return next((item for item in found if mentions(item.title, style)), found[0])

    async def _radio(self, name: str) -> Selection:
        if name:
            for station in await self._search(f"{name} radio", ["radio"]):
                if likeness(station, f"{name} radio") >= SAME_NAME:
                    return Selection([station], str(station))
        if not (seed := await self.named(Wish("named", name)) if name else current(self._player)):
            raise MuninnError(f"Nothing is playing on {self._player.name}. Name a song or an artist to start from.")
        return Selection([seed], str(seed)) if seed.kind == "radio" else Selection([seed], f"music like {seed}", True)

    async def _mix(self, wish: Wish) -> Selection:
        own = await taste.of(self._ctx.db, self._ctx.person.id)
        if wish.mode == "favorites":
            hearted = await self._library("track", favorite=True, order_by="random")
            songs = [song for song in hearted if song.key not in own.disliked | own.liked_by_others]
            songs += [song for song in own.liked if "://track/" in song.uri]
            if songs := list({song.key: song for song in songs}.values()):
                return Selection(random.sample(songs, min(len(songs), MIX_LENGTH)), "your favourites")
        known = own.disliked | {song.key for song in own.liked}
        songs = [s for s in await self._library("track", order_by="random") if not s.favourite and s.key not in known]
        if not songs:
            raise MuninnError("I found no such songs in Music Assistant's library. Name an artist or an album.")
        return Selection(songs[:MIX_LENGTH], "a mix from the library")

    async def _by_own_search(self, wish: Wish) -> Selection:
        player = self._player
        if not (wish.name and wish.mode != "radio" and player.supports(Can.SEARCH)):
            raise MuninnError(f"I can control {player.name}, but choosing music for it needs Music Assistant.")
        asked = {"entity_id": player.id, "search_query": wish.name}
        answer = await link.client(self._ctx.house).call_service("media_player", "search_media", asked, response=True)
        for found in answer[player.id]["result"]:
            if found["can_play"]:
                item = Item(found["media_content_id"], found["media_content_type"], one_line(found["title"]))
                return Selection([item], str(item))
        raise MuninnError(f'{player.name} found nothing called "{wish.name}".')

    async def _search(self, name: str, kinds: list[str]) -> list[Item]:
        answer = await self._ask("search", name=name, media_type=kinds, limit=8)
        found = [listed(record) for records in answer.values() for record in records]
        return sorted(found, key=lambda item: KINDS.index(item.kind))

    async def _library(self, kind: str, **filters: Any) -> list[Item]:
        answer = await self._ask("get_library", media_type=kind, limit=4 * MIX_LENGTH, **filters)
        return [listed(record) for record in answer["items"]]

    async def _ask(self, service: str, **data: Any) -> Any:
        data["config_entry_id"] = self._player.config_entry_id
        return await link.client(self._ctx.house).call_service("music_assistant", service, data, response=True)
