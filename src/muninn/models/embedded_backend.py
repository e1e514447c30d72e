"""The embedded llama.cpp server: started on first use, and again after a crash."""

import asyncio
import json
import os
import secrets
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from importlib.metadata import version

import httpx
from pydantic import SecretStr

from muninn.config import ModelSettings
from muninn.errors import ModelError
from muninn.models.catalog import cache_folder, chat_model_file
from muninn.models.chat import Abilities, Call, Request, Usage
from muninn.models.openai_backend import OpenAIBackend
from muninn.models.saved_prefixes import SavedPrefixes
from muninn.models.wire import Wire


class EmbeddedBackend:
    def __init__(self, http: httpx.AsyncClient, settings: ModelSettings) -> None:
        self._http = http
        self._settings = settings
        self._starting: asyncio.Task[OpenAIBackend] | None = None
        self._prefixes: SavedPrefixes | None = None
        self.process: Process | None = None

    async def abilities(self) -> Abilities:
        return await (await self._server()).abilities()

    async def stream(self, request: Request) -> AsyncIterator[str | Call | Usage]:
        server = await self._server()
        if request.fixed and self._prefixes:
            await self._prefixes.load(request)
        async for piece in server.stream(request):
            yield piece

    async def close(self) -> None:
        if self._starting:
            self._starting.cancel()
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.communicate()

    async def _server(self) -> OpenAIBackend:
        crashed = self.process is None or self.process.returncode is not None
        if self._starting is None or (self._starting.done() and crashed):
            self._starting = asyncio.create_task(self._start())
        return await asyncio.shield(self._starting)  # a cancelled turn does not abandon a half-loaded model

    async def _start(self) -> OpenAIBackend:
        settings, key = self._settings, secrets.token_urlsafe()
        model, saved = await asyncio.to_thread(chat_model_file, settings.size), cache_folder() / "prefixes"
        saved.mkdir(mode=0o700, exist_ok=True)
        order = {
            "path": str(model),
            "saved": f"{saved}{os.sep}",
            "key": key,
            "context": settings.context,
            "cache_mib": settings.cache_mib,
            "threads": settings.threads or min(os.cpu_count() or 1, 8),
        }
        self.process = process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", "muninn.models.llama_child", stdin=PIPE, stdout=PIPE
        )
        assert process.stdin and process.stdout
        process.stdin.write(json.dumps(order).encode() + b"\n")
        address = (await process.stdout.readline()).decode().strip()
        if not address:
            await process.wait()
            raise ModelError(
                f"The embedded model did not start. Free some memory, or delete {model} to fetch it again."
            )
        wire = Wire(self._http, settings.model_copy(update={"url": f"{address}/v1", "key": SecretStr(key)}))
        backend = OpenAIBackend(wire)
        self._prefixes = SavedPrefixes(wire, backend, saved, f"{model} {version('xllamacpp')}")
        return backend
