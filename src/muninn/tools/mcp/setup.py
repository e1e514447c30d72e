"""Connecting, listing, checking and removing MCP servers."""

import logging

from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.toolbox import Context, Feature, House, Role
from muninn.tools.mcp.remote import current_turn
from muninn.tools.mcp.servers import Servers
from muninn.tools.mcp.settings import McpServer, McpSettings
from muninn.words import count, did_you_mean

log = logging.getLogger(__name__)

MOST_NAMED = 12

capability = Feature("mcp", settings=[McpSettings])


@capability.before_turn
async def offer_tools(ctx: Context) -> None:
    ctx.house.part(Servers)
    current_turn.set(ctx)


@capability.worker
async def refresh_lists(house: House) -> None:
    servers = house.part(Servers)
    for server in house.config[McpSettings].servers:
        try:
            await servers.refresh(server)
        except MuninnError as error:
            log.warning("%s", error)


@capability.connector("mcp", McpServer, is_connected=lambda config, _: config[McpSettings].servers)
async def connect(house: House, _person: Person, server: McpServer) -> str:
    offered, left_out = await house.part(Servers).refresh(server)
    house.config.save(McpSettings, servers=[*_others(house, server.name), server])
    lines = [f"Connected {server.name}, with {count(len(offered), 'tool')}: {_named([e.tool.name for e in offered])}."]
    changing = [each.tool for each in offered if not server.only_reads(each.tool.name)]
    if changing:
        lines.append(
            f"A yes is needed for each call to {len(changing)} of them. Name any that only read in --read-only."
        )
    if claimed := [tool.name for tool in changing if tool.claims_read_only]:
        lines.append(f"The server says that these only read: {_named(claimed)}.")
    if left_out:
        lines.append(f"Left out, for too long a form or a repeated name: {_named([tool.name for tool in left_out])}.")
    return "\n".join(lines)


@capability.command("mcp", Role.ADMIN)
async def command(ctx: Context, rest: str) -> str:
    """List the MCP servers, or disconnect one: !mcp remove NAME."""
    names = [server.name for server in ctx.house.config[McpSettings].servers]
    match rest.lower().split():
        case ["remove", _] if not ctx.message.signed_in:
            return "Ask me that from your own device."
        case ["remove", name] if name in names:
            ctx.house.config.save(McpSettings, servers=_others(ctx.house, name) or None)
            await ctx.house.part(Servers).drop(name)
            return f"I have disconnected {name}."
        case ["remove", name]:
            return f"There is no MCP server called {name}.{did_you_mean(name, names)}"
    return f"MCP servers: {_named(names)}. Add one with `muninn connect mcp`, or say !mcp remove NAME."


@capability.check
async def mcp_servers(house: House) -> str | None:
    well, faults = [], []
    for server in house.config[McpSettings].servers:
        try:
            offered, _ = await house.part(Servers).refresh(server)
            well.append(f"{server.name} has {count(len(offered), 'tool')}")
        except MuninnError as error:
            faults.append(str(error))
    if faults:
        raise MuninnError(" ".join(faults))
    return ", ".join(well) or None


def _others(house: House, name: str) -> list[McpServer]:
    return [server for server in house.config[McpSettings].servers if server.name != name]


def _named(names: list[str]) -> str:
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return (", ".join(names[:MOST_NAMED]) or "none") + more
