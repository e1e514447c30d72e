"""The house's MCP servers. Their tool lists are kept on disk, so a server starts only when one of its tools is called."""

from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from muninn.paths import write_private
from muninn.services.mcp import Connection, Tool
from muninn.toolbox import House
from muninn.tools.mcp.remote import RemoteTool, tool_name
from muninn.tools.mcp.settings import McpServer, McpSettings

_TOOLS = TypeAdapter(list[Tool])


class Servers:
    def __init__(self, house: House) -> None:
        self._house = house
        self._connections: dict[str, Connection] = {}
        self._offered: dict[str, list[RemoteTool]] = {}
        house.cleanup.push_async_callback(self._close)
        for server in house.config[McpSettings].servers:
            with suppress(FileNotFoundError, ValidationError):  # `refresh` writes the list anew
                self._offer(server, _TOOLS.validate_json(self._file(server.name, "json").read_bytes()))

    async def refresh(self, server: McpServer) -> tuple[list[RemoteTool], list[Tool]]:
        """Asks the server for its tools, and offers them. Returns those offered, and those that cannot be."""
        trial = self._connection(server)
        try:
            tools = await trial.tools()
        finally:
            await trial.close()
        if (old := self._connections.get(server.name)) and old.server != server:
            await self.drop(server.name)
        write_private(self._file(server.name, "json"), _TOOLS.dump_json(tools))
        offered = self._offer(server, tools)
        return offered, [tool for tool in tools if not any(each.tool is tool for each in offered)]

    async def drop(self, name: str) -> None:
        self._withdraw(name)
        self._file(name, "json").unlink(missing_ok=True)
        if connection := self._connections.pop(name, None):
            await connection.close()

    def _offer(self, server: McpServer, tools: list[Tool]) -> list[RemoteTool]:
        connection = self._connections.setdefault(server.name, self._connection(server))
        by_name = {tool_name(server, tool): tool for tool in reversed(tools)}  # of two that collide, the first
        remote = [RemoteTool(server, tool, connection) for tool in reversed(by_name.values())]
        self._withdraw(server.name)
        offered = self._offered[server.name] = [each for each in remote if each.actions]
        self._house.toolbox.add(*offered)
        return offered

    def _withdraw(self, name: str) -> None:
        self._house.toolbox.remove(*(each.name for each in self._offered.pop(name, [])))

    def _connection(self, server: McpServer) -> Connection:
        return Connection(server, self._file(server.name, "log"))

    def _file(self, name: str, kind: str) -> Path:
        return self._house.config.home / "mcp" / f"{name}.{kind}"

    async def _close(self) -> None:
        for connection in self._connections.values():
            await connection.close()
