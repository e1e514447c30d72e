"""For a stated time, unknown voices are guests."""

from datetime import UTC, datetime, timedelta

from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.ops.rights import require, require_own_device
from muninn.store.database import moment
from muninn.toolbox import Context, House, Role
from muninn.transports.voice.base import feature
from muninn.when import describe_moment, parse_duration

LONGEST = timedelta(days=3)
JOB = "voice.end_open_house"


async def open_until(house: House) -> datetime | None:
    row = await house.db.one("SELECT until FROM open_house WHERE until > ?", house.now())
    return moment(row["until"]).astimezone(house.config.zone) if row else None


@feature.operation
async def open_house(house: House, person: Person, length: str = "") -> dict[str, str | None]:
    """`length` is such as "3 hours", or "off". Left empty, nothing changes."""
    require(person, Role.ADULT, "hold an open house")
    length = length.strip().lower().removeprefix("for ")
    if length == "off":
        await _end(house, person.id)
    elif length:
        await _begin(house, person, length)
    if until := await open_until(house):
        text = f"It is open house until {describe_moment(until, house.now())}: unknown voices count as guests."
        return {"until": until.isoformat(), "text": text}
    return {"until": None, "text": "There is no open house: unknown voices are strangers."}


async def _begin(house: House, person: Person, length: str) -> None:
    duration = parse_duration(length)
    if not duration or duration > LONGEST:
        raise MuninnError('Say how long the open house lasts, up to three days, such as "4 hours". Or say "off".')
    until = house.now().astimezone(UTC) + duration
    async with house.db.transaction():
        await house.db.execute("DELETE FROM open_house")
        await house.db.insert("open_house", until=until)
        await house.jobs.add(JOB, key=JOB, due=until)
        await house.audit.record("open_house_began", actor_id=person.id, detail=f"until {until:%Y-%m-%d %H:%M} UTC")


async def _end(house: House, actor_id: int | None) -> None:
    async with house.db.transaction():
        if await house.db.execute("DELETE FROM open_house RETURNING 1"):
            await house.audit.record("open_house_ended", actor_id=actor_id)


@feature.job(JOB)
async def end_by_itself(house: House, _job: Job) -> None:
    if not await open_until(house):
        await _end(house, None)


@feature.command("openhouse")
async def command(ctx: Context, rest: str) -> str:
    """Count unknown voices as guests for a while, as in !openhouse 4 hours, or end that with !openhouse off."""
    require_own_device(ctx)
    return str((await open_house(ctx.house, ctx.person, rest))["text"])
