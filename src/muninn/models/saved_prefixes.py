"""Fixed prompt prefixes, kept on disk as the embedded model has read them. Reading one anew takes seconds."""

import asyncio
import hashlib
import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from muninn.models.chat import Backend, Message, Request
from muninn.models.wire import Wire


class SavedPrefixes:
    def __init__(self, wire: Wire, backend: Backend, folder: Path, edition: str) -> None:
        """`edition` names the model and the runtime, since a saved state fits no other."""
        self._wire = wire
        self._backend = backend
        self._folder = folder
        self._edition = edition
        self._in_memory: set[str] = set()

    async def load(self, request: Request) -> None:
        """Have the server hold the request's prefix. No word of the person's reaches the file."""
        messages = [*request.messages[: request.fixed], Message("user", "hi")]
        name = hashlib.sha256(repr((self._edition, messages, request.tools)).encode()).hexdigest()[:32]
        if name in self._in_memory:
            return
        if not await self._restore(self._folder / name):
            async for _ in self._backend.stream(replace(request, messages=messages, schema=None, max_tokens=1)):
                pass
            await self._save(self._folder / name)
        self._in_memory.add(name)

    async def _restore(self, file: Path) -> bool:
        if not await asyncio.to_thread(file.exists):
            return False
        # Restoring overwrites the prompt in use. Any request first moves that one to the server's cache.
        await self._wire.probe(f"{self._wire.root}/completion", {"prompt": ".", "n_predict": 1})
        await asyncio.to_thread(file.touch)
        return await self._slot("restore", file)

    async def _save(self, file: Path) -> None:
        unfinished = file.with_name(f"{secrets.token_hex(8)}.part")  # other homes share the folder
        saved = await self._slot("save", unfinished)
        await asyncio.to_thread(self._keep, unfinished, file if saved else None)

    async def _slot(self, action: str, file: Path) -> bool:
        return bool(await self._wire.probe(f"{self._wire.root}/slots/0?action={action}", {"filename": file.name}))

    def _keep(self, unfinished: Path, file: Path | None) -> None:
        """The files least lately used make room."""
        if file:
            unfinished.replace(file)
        unfinished.unlink(missing_ok=True)
        room = self._wire.settings.cache_mib * 2**20
        with suppress(FileNotFoundError):  # another home is tidying too
            for each in sorted(self._folder.iterdir(), key=lambda each: -each.stat().st_mtime):
                room -= each.stat().st_size
                if room < 0:
                    each.unlink()
