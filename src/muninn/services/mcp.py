"""A client of one Model Context Protocol server, over stdio or streamable HTTP."""

from __future__ import annotations

import asyncio
import json
import logging
import shlex
from base64 import b64decode
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pydantic import BaseModel, Field, SecretStr, field_validator, model_validator

from muninn.config import Strict, Url
from muninn.errors import MuninnError
from muninn.messages import Attachment

if TYPE_CHECKING:
    from mcp import Client
    from mcp_types import CallToolResult

log = logging.getLogger(__name__)

START_SECONDS = 45
PROBE_SECONDS = 5
MOST_TOOLS = 500
MOST_CHARACTERS = 24_000
MOST_PICTURES = 4
LARGEST_PICTURE_BYTES = 10_000_000
PICTURE_TYPES = ("image/png", "image/jpeg", "image/webp", "image/gif")


class Server(Strict):
    name: str = Field(pattern=r"^[a-z][a-z0-9]{0,19}$")
    """A short name, in lower-case letters and digits"""
    command: str = ""
    """The command that starts it, with full paths (or leave empty, and give a URL)"""
    url: Url | None = None
    """Its streamable HTTP address, such as http://nas:8000/mcp"""
    token: SecretStr | None = None
    """A bearer token for that address"""
    env: SecretStr | None = None
    """Variables for the command, as NAME=value NAME=value"""
    timeout: float = Field(60, gt=0, le=600)
    """Seconds that one call may take (60)"""

    @field_validator("command", "env")
    @classmethod
    def _splits(cls, value: str | SecretStr | None) -> str | SecretStr | None:
        if isinstance(value, str):
            return value if shlex.split(value) else ""
        if value and not all("=" in pair for pair in shlex.split(value.get_secret_value())):
            raise ValueError("write each variable as NAME=value")
        return value

    @model_validator(mode="after")
    def _has_one_transport(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either a command or a url")
        return self


class Tool(BaseModel):
    name: str
    description: str
    input_schema: dict[str, Any]
    claims_read_only: bool = False


@dataclass(frozen=True)
class Result:
    text: str
    pictures: tuple[Attachment, ...] = ()
    failed: bool = False


class Interrupted(MuninnError):
    """A call was sent and no answer came, so it may have taken effect."""


class Connection:
    """Connects on first use, and again whenever the server has gone away."""

    def __init__(self, server: Server, error_log: Path) -> None:
        self.server = server
        self._error_log = error_log
        self._client: Client | None = None
        self._holder: asyncio.Task[None] | None = None
        self._hang_up = asyncio.Event()
        self._connecting = asyncio.Lock()
        self._http_status = 0

    async def tools(self) -> list[Tool]:
        client, cursor = await self._live_client(), None
        found: dict[str, Tool] = {}
        try:
            async with asyncio.timeout(START_SECONDS):
                for _ in range(MOST_TOOLS):
                    page = await client.list_tools(cursor=cursor)
                    for tool in page.tools:
                        found[tool.name] = Tool(
                            name=tool.name,
                            description=tool.description or tool.title or "",
                            input_schema=tool.input_schema,
                            claims_read_only=bool(tool.annotations and tool.annotations.read_only_hint),
                        )
                    if len(found) > MOST_TOOLS:
                        break
                    if not (cursor := page.next_cursor):
                        return list(found.values())
        except Exception as error:
            raise MuninnError(self._failure("did not list its tools", error)) from None
        raise MuninnError(
            f"The MCP server {self.server.name} lists over {MOST_TOOLS} tools or pages. Have it offer fewer."
        )

    async def call(self, tool: str, arguments: dict[str, Any]) -> Result:
        """Never sent twice."""
        client = await self._live_client()
        from mcp import MCPError
        from mcp_types import CONNECTION_CLOSED

        try:
            async with asyncio.timeout(self.server.timeout):
                return _read(await client.call_tool(tool, arguments))
        except Exception as error:
            if isinstance(error, MCPError) and error.code != CONNECTION_CLOSED and self._http_status < 500:
                return Result(error.message[:MOST_CHARACTERS], failed=True)
            if client is self._client:
                self._hang_up.set()
            what = (
                f"gave no answer in {self.server.timeout:g} seconds" if isinstance(error, TimeoutError) else "broke off"
            )
            raise Interrupted(self._failure(what, error)) from None

    async def close(self) -> None:
        self._hang_up.set()
        if self._holder:
            if self._client is None:  # still waiting for the server's greeting
                self._holder.cancel()
            await asyncio.wait([self._holder])
        self._client = self._holder = None

    async def _live_client(self) -> Client:
        async with self._connecting:
            if self._client and not self._hang_up.is_set():
                # A harmless request finds a dead connection, so that the real one need never be repeated.
                with suppress(Exception):
                    await asyncio.wait_for(self._client.list_tools(), PROBE_SECONDS)
                    return self._client
            await self.close()
            await asyncio.to_thread(import_module, "mcp")  # slow enough to stall other people's turns
            ready: asyncio.Future[Client] = asyncio.get_running_loop().create_future()
            self._hang_up, self._http_status = asyncio.Event(), 0
            self._holder = asyncio.create_task(self._hold(ready))
            try:
                self._client = await asyncio.wait_for(ready, START_SECONDS)
            except Exception as error:
                await self.close()
                what = "did not start" if self.server.command else "cannot be reached"
                raise MuninnError(self._failure(what, error)) from None
            return self._client

    async def _hold(self, ready: asyncio.Future[Client]) -> None:
        """The SDK's contexts must be left by the task that entered them, and a failure cancels that task."""
        from mcp import Client

        try:
            async with AsyncExitStack() as stack:
                client = Client(await self._transport(stack), cache=None, validate_tool_results=False)
                ready.set_result(await stack.enter_async_context(client))
                await self._hang_up.wait()
        except Exception as error:
            if not ready.done():
                ready.set_exception(error)

    async def _transport(self, stack: AsyncExitStack) -> Any:
        import httpx2
        from mcp.client.stdio import StdioServerParameters, stdio_client
        from mcp.client.streamable_http import streamable_http_client

        server = self.server
        if server.url:
            http = httpx2.AsyncClient(
                headers={"Authorization": f"Bearer {server.token.get_secret_value()}"} if server.token else {},
                timeout=httpx2.Timeout(None, connect=PROBE_SECONDS),
                event_hooks={"response": [self._note_status]},
                trust_env=False,
            )
            return streamable_http_client(
                server.url,
                http_client=await stack.enter_async_context(http),
                max_sse_event_size=2 * MOST_PICTURES * LARGEST_PICTURE_BYTES,
            )
        program, *arguments = shlex.split(server.command)
        pairs = shlex.split(server.env.get_secret_value()) if server.env else []
        # To these the SDK adds only HOME, LOGNAME, PATH, SHELL, TERM and USER.
        variables = dict(pair.split("=", 1) for pair in pairs)
        self._error_log.parent.mkdir(mode=0o700, exist_ok=True)
        return stdio_client(
            StdioServerParameters(command=program, args=arguments, env=variables, cwd=Path.home()),
            stack.enter_context(self._error_log.open("w")),
        )

    async def _note_status(self, response: Any) -> None:
        if response.request.method == "POST":
            self._http_status = response.status_code

    def _failure(self, what: str, error: BaseException) -> str:
        """In Muninn's words only: an error's text is not marked as outside content."""
        log.warning("The MCP server %s %s: %.300r", self.server.name, what, error)
        if self._http_status in (401, 403):
            cure = f"It refused access (HTTP {self._http_status}). Connect it again with the right token."
        elif self.server.url:
            status = f"It answered HTTP {self._http_status}. " if self._http_status >= 300 else ""
            cure = f"{status}Check that it is running, and that its address is right: most end in /mcp."
        elif isinstance(error, OSError) and error.strerror:
            cure = f"Check its command ({error.strerror}), and use full paths."
        else:
            cure = f"Its own messages are in {self._error_log}."
        return f"The MCP server {self.server.name} {what}. {cure}"


def _read(result: CallToolResult) -> Result:
    texts: list[str] = []
    pictures: list[Attachment] = []
    left_out = 0
    for block in result.content:
        part: Any = block.resource if block.type == "resource" else block
        if block.type == "resource_link":
            texts.append(f"{block.name}: {block.uri}")
        elif hasattr(part, "text"):
            texts.append(part.text)
        elif len(pictures) < MOST_PICTURES and (data := _picture(part)):
            name = f"picture-{len(pictures) + 1}.{part.mime_type.removeprefix('image/')}"
            pictures.append(Attachment(name, part.mime_type, data))
        else:
            left_out += 1
    if not texts and result.structured_content is not None:  # with text, the protocol has it say the same
        texts.append(json.dumps(result.structured_content, ensure_ascii=False))
    text = "\n".join(texts)
    if len(text) > MOST_CHARACTERS:
        text = f"{text[:MOST_CHARACTERS]}\n(Cut at {MOST_CHARACTERS:,} characters.)"
    if left_out:
        text += f"\n(Attachments left out: {left_out}. I take {MOST_PICTURES} pictures of up to {LARGEST_PICTURE_BYTES // 10**6} MB.)"
    return Result(text.strip(), tuple(pictures), result.is_error)


def _picture(part: Any) -> bytes | None:
    encoded = part.data if hasattr(part, "data") else part.blob
    if part.mime_type in PICTURE_TYPES and len(encoded) * 3 // 4 <= LARGEST_PICTURE_BYTES:
        with suppress(ValueError):
            return b64decode(encoded)
    return None
