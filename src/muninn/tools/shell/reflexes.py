"""The usual questions, and commands that are spelled out. Those are taken as typed: every character counts."""

import re

from muninn.toolbox import Call, Context, Role
from muninn.toolbox.gate import run_call
from muninn.tools.shell.actions import capability
from muninn.tools.shell.readonly import is_known

_RUN = r"(?:(?:please|can you|could you) )*(?:run|execute)"
_MARKED = [
    re.compile(pattern, re.IGNORECASE | re.DOTALL)
    for pattern in (
        rf"{_RUN}(?: (?:this|the|shell|command))*:? `(?P<command>[^`]+)`(?: (?:in|on) the \w+)?(?:,? please)?[.?]?",
        rf"{_RUN}(?: (?:this|the|shell|command))*:?\s+```(?:sh|bash|shell)\r?\n(?P<command>[^`]+)```",
        rf"{_RUN}(?: (?:this|the|shell))* command: (?P<command>[^`].*)",
    )
]
_WHERE = r"(?: (?:on|in) the (?:server|machine|shell|terminal))?(?:,? (?:for me|please))*\??"
_BARE = re.compile(
    rf"(?i:{_RUN}(?: the command)?) (?P<command>(?P<program>[a-z]+)(?: (?:-[\w-]+|[/~.][\w/.~-]*))*){_WHERE}"
)
_HERE = r"(?:the|this|your) (?:server|machine)"
_USUAL = {
    rf"how much (?:free )?(?:disk space|space|storage) is (?:left|free|there) on {_HERE}": "df -h",
    r"how much (?:free )?disk space (?:is (?:left|free|there)|do we have(?: left)?)|(?:check|show) (?:the )?disk (?:space|usage)": "df -h",
    rf"how much (?:memory|ram) is (?:{_HERE} using|(?:left|free|used) on {_HERE})": "free -h",
    rf"(?:check|show|what is|what's) (?:{_HERE}(?:'s)? (?:uptime|load)|the uptime)|how long(?: has|'s) {_HERE} been (?:up|running)": "uptime",
    r"(?:show|list)(?: me)?(?: the)? running processes": "ps -eo pid,pcpu,pmem,comm --sort=-pcpu | head -n 20",
}


def command_in(message: str) -> str | None:
    if marked := next(filter(None, (pattern.fullmatch(message) for pattern in _MARKED)), None):
        return marked["command"]
    bare = _BARE.fullmatch(message)
    return bare["command"] if bare and (is_known(bare["program"]) or " -" in bare["command"]) else None


@capability.before_turn
async def run_spelled_out(ctx: Context) -> str | None:
    if command := command_in(ctx.message.text):
        await run_call(ctx, Call("shell", {"command": command}))
        return ""
    return None


@capability.reflex(*_USUAL)
async def _usual(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("shell_look", {"command": _USUAL[match.re.pattern]})


@capability.command("sh", Role.ADMIN)
async def sh(ctx: Context, _rest: str) -> str:
    """Run a shell command, exactly as typed."""
    _name, *command = ctx.message.text.split(maxsplit=1)
    if not command:
        return "Put the command after it, as in: !sh df -h"
    await run_call(ctx, Call("shell", {"command": command[0]}))
    return ""
