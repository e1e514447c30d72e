"""What this house can be expected to say: everyday requests, and its own names, lists and music."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from functools import lru_cache
from pathlib import Path

from muninn.errors import MuninnError
from muninn.toolbox import House
from muninn.tools.home.link import Link
from muninn.tools.music.players import has_library
from muninn.tools.transcribe.ears import household_names
from muninn.tools.transcribe.vocabulary import Vocabulary

EVERYDAY_CAPABILITIES = ("home", "lists", "calendar", "music", "weather", "calculate")
MOST_LIST_ITEMS = 300
MOST_PLAYED = 100
MUSIC_KEPT_FOR = timedelta(hours=1)
MUSIC_PATIENCE_SECONDS = 1


class Expected:
    def __init__(self, house: House) -> None:
        self._house = house
        self._music: list[str] = []
        self._music_until = house.now()
        self._built = lru_cache(1)(self._build)

    async def vocabulary(self) -> Vocabulary:
        """Private lists are left out, since it serves everyone."""
        query = """SELECT text, name FROM list_items JOIN lists ON lists.id = list_id
                   WHERE shared AND state = 'open' ORDER BY list_items.id DESC LIMIT ?"""
        items = await self._house.db.all(query, MOST_LIST_ITEMS)
        requests = [f"take {item['text']} off the {item['name']} list" for item in items]
        music = await self._most_played()
        names = ["Muninn", *await household_names(self._house), *music]
        return await asyncio.to_thread(self._built, (*requests, *(f"play {name}" for name in music)), tuple(names))

    def _build(self, requests: tuple[str, ...], names: tuple[str, ...]) -> Vocabulary:
        capabilities = self._house.toolbox.capabilities
        examples = [sentence for name in EVERYDAY_CAPABILITIES for sentence in capabilities[name].examples]
        return Vocabulary([*_everyday_sentences(), *requests], names, examples)

    async def _most_played(self) -> list[str]:
        link, now = self._house.part(Link), self._house.now()
        player = next(filter(has_library, link.last.entities.values()), None) if link.last else None
        if player and now >= self._music_until:
            self._music_until = now + MUSIC_KEPT_FOR
            asked = {"config_entry_id": player.config_entry_id, "order_by": "play_count_desc", "limit": MOST_PLAYED}
            with suppress(MuninnError, TimeoutError):
                async with asyncio.timeout(MUSIC_PATIENCE_SECONDS):
                    kinds = [asked | {"media_type": kind} for kind in ("artist", "playlist", "album", "track")]
                    answers = await asyncio.gather(
                        *(link.client.call_service("music_assistant", "get_library", k, response=True) for k in kinds)
                    )
                self._music = [item["name"] for answer in answers for item in answer["items"]]
        return self._music


def _everyday_sentences() -> list[str]:
    """Each line of the file is a sentence with "…" in it, then a colon, then what can stand there."""
    lines = (line.split(": ") for line in Path(__file__).with_name("everyday.txt").read_text("utf-8").splitlines())
    return [sentence.replace("…", word) for sentence, words in lines for word in words.split(", ")]
