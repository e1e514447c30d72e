"""Restarting Muninn itself. Only a rule calls it, never a model or a job, so it cannot loop."""

import asyncio
from datetime import timedelta

from pydantic import TypeAdapter

from muninn.config import Config
from muninn.errors import MuninnError
from muninn.messages import OutgoingMessage, Reply, new_id
from muninn.toolbox import Context, Effect, House, Receipt
from muninn.tools.shell.actions import capability

PAUSE = timedelta(minutes=1)
DELIVERY_SECONDS = 2
_NOTICE = TypeAdapter(OutgoingMessage)


class Restart:
    """Whoever hosts the server waits for this."""

    def __init__(self, _house: House) -> None:
        self.asked = asyncio.Event()

    async def due(self) -> None:
        await self.asked.wait()
        await asyncio.sleep(DELIVERY_SECONDS)


@capability.action(
    Effect.LOCAL,
    hidden=True,
    says=[r"(?:restart|reboot) (?:your ?self|muninn|(?:your|the muninn) (?:own )?(?:service|server|process))(?: now)?"],
)
async def restart(ctx: Context) -> Receipt:
    """Restart Muninn."""
    house = ctx.house
    if ctx.message.unattended:
        raise MuninnError("I restart only when an admin asks me in person, never from a schedule.")
    if not house.serving:
        raise MuninnError("No server is running, so there is nothing to restart. Start one with: muninn serve")
    if await ctx.db.one("SELECT 1 FROM restarts WHERE abs(at - ?) < ?", house.now(), PAUSE.total_seconds()):
        raise MuninnError("I restarted less than a minute ago. Ask again in a minute if you still need it.")
    try:
        (await asyncio.to_thread(Config, house.config.home, house.config.sections.values())).require_zone()
    except MuninnError as fault:
        raise MuninnError(f"I would not come back with these settings, so I have not restarted. {fault}") from None
    notice = OutgoingMessage(new_id(), ctx.person_id, "I am back.", ctx.message.address)
    await ctx.db.execute("DELETE FROM restarts")
    await ctx.db.insert("restarts", person_id=ctx.person_id, at=house.now(), notice=_NOTICE.dump_json(notice).decode())
    return Receipt("Restarting now. I will tell you when I am back.", changed=True)


@capability.after_turn
async def go_once_answered(ctx: Context, reply: Reply) -> None:
    if ctx.house.serving and any(call.tool == restart.tool and call.changed for call in reply.calls):
        ctx.db.after_commit(ctx.house.part(Restart).asked.set)


@capability.worker
async def say_that_i_am_back(house: House) -> None:
    async with house.db.transaction():
        for row in await house.db.all("SELECT notice FROM restarts WHERE notice IS NOT NULL"):
            await house.outbox.send(_NOTICE.validate_json(row["notice"]))
            await house.db.execute("UPDATE restarts SET notice = NULL")
