"""The configured chat models, behind one call."""

from collections.abc import Callable
from contextlib import aclosing
from contextvars import ContextVar
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Any, TypeVar, cast

import httpx
from pydantic import BaseModel, ValidationError

from muninn.config import Config, FastModelSettings, ModelSettings, VisionModelSettings
from muninn.errors import ModelError
from muninn.models.chat import Backend, Call, Completion, Request, Usage, estimate_tokens, meter
from muninn.models.embedded_backend import EmbeddedBackend
from muninn.models.normalise import normalise, opens_in_thought, speakable_so_far
from muninn.models.ollama_backend import OllamaBackend
from muninn.models.openai_backend import OpenAIBackend
from muninn.models.queue import ModelQueue
from muninn.models.text_tools import with_tools_as_text
from muninn.models.wire import Wire

M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class ModelCall:
    request: Request
    completion: Completion
    ms: float


model_calls: ContextVar[list[ModelCall] | None] = ContextVar("model_calls", default=None)
"""Set by a turn whose context is logged."""


async def open_backend(http: httpx.AsyncClient, settings: ModelSettings) -> Backend:
    if settings.url is None:
        return EmbeddedBackend(http, settings)
    wire = Wire(http, settings)
    is_ollama = settings.api == "ollama" or (
        settings.api == "auto" and "version" in await wire.probe(f"{wire.root}/api/version")
    )
    return OllamaBackend(wire) if is_ollama else OpenAIBackend(wire)


class Models:
    def __init__(self, config: Config, http: httpx.AsyncClient, backend: Backend | None = None) -> None:
        """A given `backend` stands in for every configured one."""
        self._config = config
        self._http = http
        self._stand_in = backend
        self._backends: dict[ModelSettings, Backend] = {}
        self._thinks_aloud: dict[ModelSettings, bool] = {}
        self.queues: dict[str | None, ModelQueue] = {}

    @property
    def can_see(self) -> bool:
        vision = self._config[VisionModelSettings]
        return bool(vision.url or vision.name)

    async def context_size(self, tier: str = "main") -> int:
        return (await (await self.backend(self._settings(tier))).abilities()).context

    async def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        """`on_text` gets the words so far, each time they grow. Raising from it stops the model."""
        settings = self._settings(request.tier)
        queue = self.queues.setdefault(settings.url, ModelQueue())
        started = perf_counter()
        completion = await queue.run(lambda: self._complete(settings, request, on_text))
        if (log := model_calls.get()) is not None:
            as_sent = replace(request, messages=list(request.messages))  # a loop goes on adding to its list
            log.append(ModelCall(as_sent, completion, round((perf_counter() - started) * 1000, 1)))
        return completion

    async def fill(self, shape: type[M], request: Request) -> M | None:
        """Have the model fill in a form. None if what it wrote does not fit."""
        completion = await self.complete(replace(request, schema=shape.model_json_schema()))
        try:
            return shape.model_validate_json(completion.text)
        except ValidationError:
            return None

    async def backend(self, settings: ModelSettings) -> Backend:
        if self._stand_in:
            return self._stand_in
        if settings not in self._backends:
            self._backends.setdefault(settings, await open_backend(self._http, settings))
        return self._backends[settings]

    async def close(self) -> None:
        """Stop every back end. Each starts again when it is next needed."""
        while self._backends:
            await self._backends.popitem()[1].close()

    def _settings(self, tier: str) -> ModelSettings:
        main = self._config[ModelSettings]
        if tier == "vision" and not self.can_see:
            raise ModelError("I have no model that can see pictures. Run: muninn connect vision-model")
        own = {"fast": self._config[FastModelSettings], "vision": self._config[VisionModelSettings]}.get(tier, main)
        if own.url:
            return own
        return main.model_copy(update={"name": own.name}) if own.name and main.url else main

    async def _complete(
        self, settings: ModelSettings, request: Request, on_text: Callable[[str], None] | None
    ) -> Completion:
        backend = await self.backend(settings)
        native = settings.tools == "native" or (settings.tools == "auto" and (await backend.abilities()).native_tools)
        sent = _defused(request if native else with_tools_as_text(request))
        raw, calls, usage = "", list[Call](), meter.get() or Usage()
        usage.model_calls += 1
        # Reasoning with no opening tag looks like a reply until it ends. So another server's words are streamed
        # only once it has finished a reply with none.
        if self._thinks_aloud.get(settings, bool(settings.url and not self._stand_in)):
            on_text = None
        async with aclosing(cast(Any, backend.stream(sent))) as pieces:
            async for piece in pieces:
                if isinstance(piece, Usage):
                    usage.add(replace(piece, model_calls=0))
                elif isinstance(piece, Call):
                    calls.append(piece)
                else:
                    raw += piece
                    if on_text:
                        on_text(speakable_so_far(raw))
        if opens_in_thought(raw):
            self._thinks_aloud[settings] = True
        elif raw and not sent.schema and estimate_tokens(raw) < request.max_tokens:
            self._thinks_aloud.setdefault(settings, False)
        return normalise(raw, calls, request.tools)


def _defused(request: Request) -> Request:
    """Servers read `<|im_start|>` in any text as a real change of speaker."""
    return replace(request, messages=[replace(m, text=m.text.replace("<|", "< |")) for m in request.messages])
