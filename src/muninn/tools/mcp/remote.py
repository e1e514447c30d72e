"""One tool of an MCP server, as a capability with a single action."""

import json
import re
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from muninn.models.chat import ToolSpec
from muninn.models.text_tools import exactly
from muninn.services.mcp import PROBE_SECONDS, START_SECONDS, Connection, Interrupted, Result, Tool
from muninn.services.mcp_schema import check_arguments, for_a_model
from muninn.toolbox import Capability, Content, Context, Effect, Preview, Receipt, Risk
from muninn.toolbox.action import Action
from muninn.tools.mcp.addresses import ADDRESS_ARGUMENT, refuse_private
from muninn.tools.mcp.settings import McpServer

LONGEST_NAME = 64  # what OpenAI-compatible servers accept
LONGEST_DESCRIPTION = 200
SHORT_REPLY, LONGEST_REPLY = 300, 1500

current_turn: ContextVar[Context | None] = ContextVar("current_turn", default=None)


@dataclass(eq=False)
class RemoteAction(Action):
    description: str = ""

    @property
    def spec(self) -> ToolSpec:
        """The server wrote these words, so taking them for a prompt taints the turn, whichever lane does it.
        Where there is no turn to taint, they are withheld."""
        if (ctx := current_turn.get()) is None:
            return ToolSpec(self.tool, "A tool of an MCP server.", exactly())
        ctx.seen.add(Content.PUBLIC)
        return ToolSpec(self.tool, self.description, self.schema or exactly())


def tool_name(server: McpServer, tool: Tool) -> str:
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z0-9]+", tool.name)
    return "_".join(["mcp", server.name, *words]).lower()[:LONGEST_NAME]


class RemoteTool(Capability):
    """It has no action if its form is too long for a prompt."""

    foreign = True

    def __init__(self, server: McpServer, tool: Tool, connection: Connection) -> None:
        name, schema = tool_name(server, tool), for_a_model(tool.input_schema)
        label = name.removeprefix(f"mcp_{server.name}").replace("_", " ").strip()
        description = " ".join(tool.description.strip().partition("\n\n")[0][:LONGEST_DESCRIPTION].split())
        fetches = any(map(ADDRESS_ARGUMENT.search, schema["properties"] if schema else []))
        super().__init__(
            name,
            f"the MCP server {server.name}",
            role=server.role,
            emoji="🌐" if fetches or "fetch" in name.split("_") else "🔌",
            examples=[f"{label}. {description}"],
        )
        self.tool = tool
        self._server = server
        self._connection = connection
        self._title = f"{label} on {server.name}"
        self._changes = not server.only_reads(tool.name)
        if schema:
            self.actions[name] = RemoteAction(
                name,
                name,
                self._run,
                Effect.OUTSIDE if self._changes else Effect.READ,
                server.role,
                risk=Risk.LESSER if self._changes else Risk.NONE,
                output=Content.OUTSIDE,
                reaches_out=True,
                timeout=server.timeout + START_SECONDS + 4 * PROBE_SECONDS,  # the connection's own limits come first
                schema=schema,
                previewer=self._preview,
                description=description,
            )

    async def _preview(self, _ctx: Context, /, **arguments: Any) -> Preview:
        """The gate calls this before every run, so nobody is asked to approve a call that is malformed."""
        check_arguments(self.tool.input_schema, arguments)
        details = f" with {json.dumps(arguments, ensure_ascii=False)}" if arguments else ""
        return Preview(f"Shall I run {self._title}{details}?")

    async def _run(self, _ctx: Context, /, **arguments: Any) -> Receipt:
        if not self._server.private_addresses:
            await refuse_private(arguments)  # only now, because even a DNS query can carry a secret out
        try:
            return self._receipt(await self._connection.call(self.tool.name, arguments))
        except Interrupted as error:
            if not self._changes:
                raise
            words = f"{error} I cannot tell whether {self._title} went through. Please check."
            return Receipt(words, ok=False, changed=True, confirmed=False)

    def _receipt(self, result: Result) -> Receipt:
        shown = result.text if len(result.text) <= LONGEST_REPLY else f"{result.text[:LONGEST_REPLY]}…"
        if result.failed:
            return Receipt(
                f"The MCP server {self._server.name} reported a failure: {shown or 'no reason given'}", ok=False
            )
        # A short answer is the reply. A small model, given it to retell, often says that it cannot know.
        speaks_for_itself = self._changes or len(shown) <= SHORT_REPLY
        return Receipt(
            f"I ran {self._title}. {shown}".strip(),
            changed=self._changes,
            confirmed=not self._changes,
            material=""
            if speaks_for_itself
            else f"You ran {self._title} just now. Answer from its result: {result.text}",
            attachments=result.pictures,
        )
