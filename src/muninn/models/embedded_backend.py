"""The embedded llama.cpp server: started on first use, and again after a crash."""

import asyncio
import json
import os
import secrets
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator

import httpx
from pydantic import SecretStr

from muninn.config import ModelSettings
from muninn.errors import ModelError
from muninn.models.catalog import chat_model_file
from muninn.models.chat import Abilities, Call, Request, Usage
from muninn.models.openai_backend import OpenAIBackend
from muninn.models.wire import Wire


class EmbeddedBackend:
    def __init__(self, http: httpx.AsyncClient, settings: ModelSettings) -> None:
        self._http = http
        self._settings = settings
        self._starting: asyncio.Task[OpenAIBackend] | None = None
        self.process: Process | None = None

    async def abilities(self) -> Abilities:
        return await (await self._server()).abilities()

    async def stream(self, request: Request) -> AsyncIterator[str | Call | Usage]:
        async for piece in (await self._server()).stream(request):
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
        order = {
            "path": str(await asyncio.to_thread(chat_model_file, settings.size)),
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
                f"The embedded model did not start. Free some memory, or delete {order['path']} to fetch it again."
            )
        local = settings.model_copy(update={"url": f"{address}/v1", "key": SecretStr(key)})
        return OpenAIBackend(Wire(self._http, local))
