"""What the HTTP back ends share: streaming a POST, and naming what went wrong."""

import json
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from typing import Any

import httpx

from muninn.config import ModelSettings
from muninn.errors import ContextOverflow, ModelError
from muninn.models.chat import Abilities, ToolSpec

OVERFLOW_SIGNS = ("exceed_context_size", "context length", "context_length", "context size")


class Wire:
    def __init__(self, http: httpx.AsyncClient, settings: ModelSettings) -> None:
        self._http = http
        self.settings = settings
        self._headers = {"Authorization": f"Bearer {settings.key.get_secret_value()}"} if settings.key else {}
        self._headers["Connection"] = "close"  # llama.cpp drops idle connections just as they are reused
        self.base = str(settings.url)
        self.root = self.base.removesuffix("/v1")

    async def probe(self, url: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
        """A JSON object from a route that not every server has; empty where it is missing."""
        try:
            response = await self._http.request("POST" if body else "GET", url, json=body, headers=self._headers)
            if response.status_code == 503:  # still loading, so its answer would mislead
                raise self._refusal(503, response.text)
            answer = response.json() if response.is_success else {}
        except ValueError:
            return {}
        except httpx.HTTPError as error:
            raise self._unreachable(error) from error
        return answer if isinstance(answer, dict) else {}

    async def events(self, url: str, body: dict[str, Any]) -> AsyncIterator[dict[str, Any]]:
        """The objects of a reply streamed as server-sent events or JSON lines."""
        timeout = httpx.Timeout(self.settings.timeout, connect=5)
        try:
            async with self._http.stream("POST", url, json=body, headers=self._headers, timeout=timeout) as reply:
                if not reply.is_success:
                    raise self._refusal(reply.status_code, (await reply.aread()).decode(errors="replace"))
                async for line in reply.aiter_lines():
                    if (data := line.removeprefix("data:").strip()).startswith("{"):
                        event = json.loads(data)
                        if event.get("error"):
                            raise self._refusal(500, json.dumps(event["error"]))
                        yield event
        except (httpx.HTTPError, json.JSONDecodeError) as error:
            raise self._unreachable(error) from error

    def _unreachable(self, error: Exception) -> ModelError:
        return ModelError(
            f"The model server at {self.base} is not answering ({type(error).__name__}). "
            "Start it, or correct model.url; `muninn doctor` checks it."
        )

    def _refusal(self, status: int, detail: str) -> ModelError:
        if any(sign in detail for sign in OVERFLOW_SIGNS):
            return ContextOverflow("That is too long for the model's context. Send less, or raise model.context.")
        if status in (401, 403):
            return ModelError("The model server refused the key. Run: muninn connect model")
        cure = "Check model.url and model.name." if status == 404 else "`muninn doctor` checks it."
        return ModelError(f"The model server answered {status}: {detail[:200]} {cure}")


class ServedBackend(ABC):
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._name = wire.settings.name
        self._abilities: Abilities | None = None

    async def abilities(self) -> Abilities:
        self._abilities = self._abilities or await self._find_out()
        return self._abilities

    @abstractmethod
    async def _find_out(self) -> Abilities:
        """Asks the server what it can do, and which model it has if none is named."""

    async def close(self) -> None:  # noqa: B027
        """The connections belong to the house's client."""


def function_tool(tool: ToolSpec) -> dict[str, Any]:
    return {"type": "function", "function": vars(tool)}
