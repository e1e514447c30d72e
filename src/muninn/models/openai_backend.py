"""Any OpenAI-compatible server: llama.cpp, vLLM, LM Studio and the embedded one."""

import json
from base64 import b64encode
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any

from muninn.models.chat import Abilities, Call, Message, Request, Usage
from muninn.models.wire import ServedBackend, function_tool


class OpenAIBackend(ServedBackend):
    async def _find_out(self) -> Abilities:
        wire = self._wire
        listed = (await wire.probe(f"{wire.base}/models")).get("data") or [{}]
        model = next((entry for entry in listed if entry.get("id") == self._name), listed[0])
        self._name = self._name or model.get("id", "default")
        # llama.cpp silently drops the tool list for a template without one; only /props tells.
        props = await wire.probe(f"{wire.root}/props")
        context = props.get("default_generation_settings", {}).get("n_ctx") or model.get("max_model_len")
        native_tools = props.get("chat_template_caps", {}).get("supports_tools", True)
        return Abilities(context or wire.settings.context, native_tools)

    async def stream(self, request: Request) -> AsyncIterator[str | Call | Usage]:
        await self.abilities()
        calls: defaultdict[int, dict[str, str]] = defaultdict(lambda: {"name": "", "arguments": ""})
        usage: dict[str, Any] = {}
        async for event in self._wire.events(f"{self._wire.base}/chat/completions", self._body(request)):
            usage = event.get("usage") or usage
            for choice in event.get("choices") or []:
                delta = choice.get("delta") or choice.get("message") or {}
                if delta.get("content"):
                    yield delta["content"]
                for position, piece in enumerate(delta.get("tool_calls") or []):
                    call = calls[piece.get("index", position)]
                    for part in call:
                        call[part] += piece.get("function", {}).get(part) or ""
        for call in calls.values():
            try:
                yield Call(call["name"], json.loads(call["arguments"] or "{}"))
            except json.JSONDecodeError:
                yield Call("")  # fits no tool, so the reply counts as garbled
        cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
        yield Usage(1, usage.get("prompt_tokens", 0), cached, usage.get("completion_tokens", 0))

    def _body(self, request: Request) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": self._name,
            "messages": list(_messages(request.messages)),
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
            "stream": True,
            "stream_options": {"include_usage": True},
            "chat_template_kwargs": {"enable_thinking": False},
        }
        if request.tools:
            body["tools"] = [function_tool(tool) for tool in request.tools]
            body["tool_choice"] = "required" if request.must_call else "auto"
        if request.schema:
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": request.schema},
            }
        return body


def _messages(messages: Sequence[Message]) -> Iterator[dict[str, Any]]:
    unanswered: list[str] = []
    for position, message in enumerate(messages):
        entry: dict[str, Any] = {"role": message.role, "content": message.text}
        if message.images:
            urls = [f"data:{image.media_type};base64,{b64encode(image.data).decode()}" for image in message.images]
            pictures = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
            entry["content"] = [{"type": "text", "text": message.text}, *pictures]
        if message.calls:
            unanswered = [f"call{position:03}{number:02}" for number in range(len(message.calls))]
            entry["tool_calls"] = [
                {"id": id_, "type": "function", "function": {"name": call.tool, "arguments": json.dumps(call.args)}}
                for id_, call in zip(unanswered, message.calls, strict=True)
            ]
        if message.role == "tool":
            entry["tool_call_id"] = unanswered.pop(0)
        yield entry
