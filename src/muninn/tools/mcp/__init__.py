"""Tools of Model Context Protocol servers. Each becomes a capability of its own while Muninn runs."""

from muninn.tools.mcp.setup import capability

__all__ = ["capability"]
