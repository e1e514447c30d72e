"""Every contender reaches the model through this, which caps and meters them alike."""

import json
import secrets
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

import httpx
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

from benchmarks.support.peers import smollm_tools

Json = dict[str, Any]
MAX_TOKENS = 300
MAX_CALLS = 12
"""For each message of a task."""


@dataclass
class Metered:
    """One model call, by the server's own figures. Those of a call that is cut off before its first token stay 0."""

    prompt_tokens: int = 0
    cached_tokens: int = 0

    def note(self, event: Json) -> None:
        if usage := event.get("usage"):
            self.prompt_tokens = usage["prompt_tokens"]
            self.cached_tokens = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
        elif timings := event.get("timings"):
            self.cached_tokens = timings["cache_n"]
            self.prompt_tokens = timings["cache_n"] + timings["prompt_n"]


class Proxy:
    def __init__(self, server: httpx.AsyncClient, translates: bool) -> None:
        self._server, self._translates = server, translates
        self.calls: list[Metered] = []
        self._allowed: int | None = None
        self.forget()
        self.app = FastAPI()
        self.app.post("/v1/chat/completions")(self._complete)
        self.app.get("/{path:path}")(self._pass_on)

    def forget(self) -> None:
        """As good as emptying the server's cache, on any server: every prompt now starts as none did before."""
        self._mark = f"#{secrets.token_hex(3)}\n"

    def begin(self, messages: int | None) -> None:
        """Starts a new count, with the allowance for this many messages, or with no cap."""
        self.calls, self._allowed = [], messages and messages * MAX_CALLS

    async def _pass_on(self, path: str) -> Response:
        answer = await self._server.get(f"/{path}")
        return Response(answer.content, answer.status_code, media_type="application/json")

    async def _complete(self, request: Request) -> Response:
        if len(self.calls) == self._allowed:
            return JSONResponse({"error": {"message": "This task has used all of its model calls."}}, 400)
        self.calls.append(metered := Metered())
        asked = await request.json()
        body = smollm_tools.without_tools(asked) if self._translates else asked
        deltas = self._deltas(self._capped(body), metered)
        if self._translates and asked.get("tools"):
            deltas = _with_calls(deltas)
        if asked.get("stream"):
            return StreamingResponse(_as_events(deltas, metered), media_type="text/event-stream")
        pieces = [delta async for delta in deltas]
        message = {"role": "assistant", "content": "".join(piece.get("content") or "" for piece in pieces)}
        message |= next((piece for piece in pieces if piece.get("tool_calls")), {})
        return JSONResponse({"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]})

    def _capped(self, body: Json) -> Json:
        first, *rest = body["messages"]
        return body | {
            "messages": [first | {"content": self._mark + first["content"]}, *rest],
            "max_tokens": min(body.get("max_tokens") or MAX_TOKENS, MAX_TOKENS),
            "stream": True,
            "stream_options": {"include_usage": True},
            "timings_per_token": True,  # so that a call which is cut off is metered too
        }

    async def _deltas(self, body: Json, metered: Metered) -> AsyncIterator[Json]:
        async with self._server.stream("POST", "/v1/chat/completions", json=body) as answer:
            if not answer.is_success:
                yield {"error": (await answer.aread()).decode()}
                return
            async for line in answer.aiter_lines():
                if line.startswith("data: {"):
                    metered.note(event := json.loads(line.removeprefix("data: ")))
                    if "error" in event:
                        yield {"error": json.dumps(event["error"])}
                    for choice in event.get("choices") or []:
                        yield choice["delta"]


async def _with_calls(deltas: AsyncIterator[Json]) -> AsyncIterator[Json]:
    """Words are passed on as they come, so that the translation delays no first token."""
    text = passed = ""
    async for delta in deltas:
        if "error" in delta:
            yield delta
        text += delta.get("content") or ""
        if more := smollm_tools.words_so_far(text)[len(passed) :]:
            passed += more
            yield {"content": more}
    words, calls = smollm_tools.words_and_calls(text)
    if rest := words[len(passed) :]:
        yield {"content": rest}
    if calls:
        yield {"tool_calls": [call | {"index": index} for index, call in enumerate(calls)]}


async def _as_events(deltas: AsyncIterator[Json], metered: Metered) -> AsyncIterator[str]:
    def event(delta: Json, finish_reason: str | None = None, **more: Any) -> str:
        return f"data: {json.dumps({'choices': [{'index': 0, 'delta': delta, 'finish_reason': finish_reason}]} | more)}\n\n"

    called = False
    async for delta in deltas:
        called = called or bool(delta.get("tool_calls"))
        yield event({}, error={"message": delta["error"]}) if "error" in delta else event(delta)
    usage = {"prompt_tokens": metered.prompt_tokens, "completion_tokens": 0, "total_tokens": metered.prompt_tokens}
    yield event({}, "tool_calls" if called else "stop", usage=usage)
    yield "data: [DONE]\n\n"
