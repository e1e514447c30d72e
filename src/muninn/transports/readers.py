"""The open chats of a transport that stores nothing for the absent."""

import asyncio
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any

SHOWN_WITHIN_SECONDS = 5


class Readers:
    """A message counts as delivered only when one of its reader's chats says that it has shown it."""

    def __init__(self) -> None:
        self._chats: defaultdict[Hashable, list[asyncio.Queue[dict[str, Any]]]] = defaultdict(list)
        self._unconfirmed: dict[tuple[Hashable, str], asyncio.Event] = {}

    @contextmanager
    def opened(self, reader: Hashable) -> Iterator[asyncio.Queue[dict[str, Any]]]:
        self._chats[reader].append(chat := asyncio.Queue[dict[str, Any]]())
        try:
            yield chat
        finally:
            self._chats[reader].remove(chat)

    def present(self, reader: Hashable) -> bool:
        return bool(self._chats[reader])

    async def show(self, reader: Hashable, event: dict[str, Any]) -> bool:
        shown = self._unconfirmed[reader, event["id"]] = asyncio.Event()
        for chat in self._chats[reader]:
            chat.put_nowait(event)
        try:
            return await asyncio.wait_for(shown.wait(), SHOWN_WITHIN_SECONDS)
        except TimeoutError:
            return False
        finally:
            del self._unconfirmed[reader, event["id"]]

    def confirm(self, reader: Hashable, event_id: str) -> None:
        if shown := self._unconfirmed.get((reader, event_id)):
            shown.set()
