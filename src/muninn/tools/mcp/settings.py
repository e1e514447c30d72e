"""Which servers there are, and how far the owner trusts each."""

from fnmatch import fnmatchcase

from muninn.config import Section
from muninn.messages import Role
from muninn.services.mcp import Server


class McpServer(Server):
    """A Model Context Protocol server, whose tools Muninn can then use."""

    read_only: str = ""
    """Tools that change nothing, and so need no yes: names with commas between, where * matches anything"""
    role: Role = Role.ADMIN
    """The lowest role that may use it (admin)"""
    private_addresses: bool = False
    """Whether its tools may be given addresses inside your network (no)"""

    def only_reads(self, tool: str) -> bool:
        return any(fnmatchcase(tool, pattern.strip()) for pattern in self.read_only.split(","))


class McpSettings(Section):
    section = "mcp"
    servers: tuple[McpServer, ...] = ()
    """Added by `muninn connect mcp`."""
