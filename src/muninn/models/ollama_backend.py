"""Ollama's native API. Its OpenAI-style one cannot set the context size, and truncates in silence."""

from base64 import b64encode
from collections.abc import AsyncIterator
from typing import Any

from muninn.errors import ModelError
from muninn.models.chat import Abilities, Call, Message, Request, Usage
from muninn.models.wire import ServedBackend, function_tool


class OllamaBackend(ServedBackend):
    async def _find_out(self) -> Abilities:
        wire = self._wire
        if not self._name:
            listed = (await wire.probe(f"{wire.root}/api/tags")).get("models") or [{}]
            self._name = listed[0].get("name", "")
        shown = await wire.probe(f"{wire.root}/api/show", {"model": self._name})
        if not shown:
            raise ModelError(f'Ollama has no model "{self._name}". Pull it, or correct model.name.')
        limits = [size for key, size in shown.get("model_info", {}).items() if key.endswith(".context_length")]
        return Abilities(min([wire.settings.context, *limits]), "tools" in shown.get("capabilities", []))

    async def stream(self, request: Request) -> AsyncIterator[str | Call | Usage]:
        context = (await self.abilities()).context
        body = {
            "model": self._name,
            "messages": [_message(message) for message in request.messages],
            "tools": [function_tool(tool) for tool in request.tools],
            "format": request.schema,
            "think": False,
            "truncate": False,
            "shift": False,
            "keep_alive": "24h",
            # One constant num_ctx: a different one would reload the model.
            "options": {"num_ctx": context, "num_predict": request.max_tokens, "temperature": request.temperature},
        }
        async for event in self._wire.events(f"{self._wire.root}/api/chat", body):
            message = event.get("message", {})
            if message.get("content"):
                yield message["content"]
            for call in message.get("tool_calls") or []:
                yield Call(call["function"]["name"], call["function"].get("arguments") or {})
            if event.get("done"):
                yield Usage(1, event.get("prompt_eval_count", 0), 0, event.get("eval_count", 0))


def _message(message: Message) -> dict[str, Any]:
    return {
        "role": message.role,
        "content": message.text,
        "images": [b64encode(image.data).decode() for image in message.images],
        "tool_calls": [{"function": {"name": call.tool, "arguments": call.args}} for call in message.calls],
    }
