"""A turn as a stream of events."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Any

from fastapi.responses import StreamingResponse

from muninn.ports import Listener

Event = dict[str, Any]

_turns: set[asyncio.Task[Any]] = set()  # a turn runs to its end even if its reader goes away


class _Forwarder(Listener):
    def __init__(self) -> None:
        self.events: asyncio.Queue[Event | None] = asyncio.Queue()

    def text(self, chunk: str) -> None:
        self.events.put_nowait({"text": chunk})

    def status(self, emoji: str, label: str) -> None:
        self.events.put_nowait({"emoji": emoji, "status": label})


async def turn_events(turn: Callable[[Listener], Coroutine[Any, Any, Event | None]]) -> AsyncIterator[Event]:
    """Text and status events as they happen, then the turn's own result."""
    forwarder = _Forwarder()
    _turns.add(task := asyncio.create_task(turn(forwarder)))
    task.add_done_callback(_turns.discard)
    task.add_done_callback(lambda _: forwarder.events.put_nowait(None))
    while event := await forwarder.events.get():
        yield event
    if result := task.result():
        yield result


class JsonLines(StreamingResponse):
    media_type = "application/x-ndjson"


def json_lines(events: AsyncIterator[Event | None]) -> JsonLines:
    """None is an empty line, which keeps an idle connection open."""
    unbuffered = {"X-Accel-Buffering": "no"}  # or nginx holds the lines back
    return JsonLines((f"{json.dumps(event) if event else ''}\n" async for event in events), headers=unbuffered)
