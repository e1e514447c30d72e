"""`!` commands. They work on every transport, and with the model down."""

from muninn.conversation import pending, undo
from muninn.errors import MuninnError
from muninn.toolbox import Context, Feature, Role
from muninn.words import did_you_mean

feature = Feature("commands")


async def dispatch(ctx: Context) -> str:
    name, *rest = ctx.message.text.strip().removeprefix("!").split(maxsplit=1)
    commands = ctx.house.toolbox.commands
    command = commands.get(name.lower())
    if command is None:
        return f"There is no command !{name}.{did_you_mean(name, commands)} !help lists them."
    if not ctx.person.role.covers(command.role):
        return f"Sorry, you are not allowed to use !{command.name}."
    return await command.run(ctx, "".join(rest))


@feature.command("help", Role.UNKNOWN)
async def show_help(ctx: Context, _rest: str) -> str:
    """List the commands."""
    commands = [c for _, c in sorted(ctx.house.toolbox.commands.items()) if ctx.person.role.covers(c.role)]
    return "\n".join(f"- !{command.name}: {command.run.__doc__}" for command in commands)


@feature.command("new", Role.UNKNOWN)
async def new(_ctx: Context, _rest: str) -> str:
    """Start a new conversation."""
    return "Starting afresh."  # the turn itself opens the new conversation


@feature.command("stop", Role.UNKNOWN)
async def stop(_ctx: Context, _rest: str) -> str:
    """Cancel what I am doing for you here."""
    return "Stopped."  # the running turn was cancelled before this one began


@feature.command("undo", Role.GUEST)
async def undo_change(ctx: Context, rest: str) -> str:
    """Undo the last change, or the receipt with this number."""
    return await undo.undo(ctx, number_in(rest) if rest else None)


@feature.command("approve", Role.GUEST)
async def approve(ctx: Context, rest: str) -> str:
    """Say yes to the waiting question with this number."""
    return await pending.decide(ctx, number_in(rest), agrees=True)


@feature.command("deny", Role.GUEST)
async def deny(ctx: Context, rest: str) -> str:
    """Say no to the waiting question with this number."""
    return await pending.decide(ctx, number_in(rest), agrees=False)


def number_in(text: str) -> int:
    if not (text.isdecimal() and len(text) < 16):
        raise MuninnError("That command needs a number after it.")
    return int(text)
